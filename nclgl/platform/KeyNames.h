#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace orrery {

/// Every name that an action may give as a key. Keys are named for their place on a US keyboard.
const std::vector<std::string>& KeyNames();

/// The name of a GLFW key or mouse button, whose codes do not overlap. Empty if it has none.
std::string_view KeyName(int code);

}  // namespace orrery
