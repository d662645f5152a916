// A node's address as text, which outlasts the node: `valley/camp/log#2` is the second child named
// `log`. A `/`, `#` or `%` in a name is written `%2F`, `%23` or `%25`.
#pragma once

#include "nclgl/scene/SceneNode.h"

namespace orrery {

/// Empty for the root.
std::string PathOf(const SceneNode& node);
/// Null if there is none.
SceneNode* NodeAt(SceneNode& root, std::string_view path);
/// Throws Error, naming the part of the path that is wrong and the nearest that would be right.
SceneNode& RequireNodeAt(SceneNode& root, std::string_view path);

}  // namespace orrery
