#pragma once

#include <string>
#include <string_view>

#include "nclgl/Image.h"

namespace orrery::html {

/// Text that stays text, in an element or a quoted attribute.
std::string Escape(std::string_view text);
/// An address that holds the image itself, as a JPEG.
std::string DataUrl(const Image& image);

}  // namespace orrery::html
