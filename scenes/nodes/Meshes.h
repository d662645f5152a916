#pragma once

#include <functional>

#include "nclgl/scene/MeshNode.h"

namespace orrery {

/// Calls `visit` on every mesh at or beneath `node`.
inline void ForEachMesh(SceneNode& node, const std::function<void(MeshNode&)>& visit) {
    if (auto* mesh = dynamic_cast<MeshNode*>(&node)) visit(*mesh);
    for (const auto& child : node.Children()) ForEachMesh(*child, visit);
}

}  // namespace orrery
