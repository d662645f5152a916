#pragma once

#include <functional>
#include <string>
#include <vector>

#include "nclgl/scene/SceneNode.h"
#include "nclgl/settings/Fields.h"

namespace orrery {

class SceneAssets;
struct Environment;

/// Where a node of a scene file is being made.
struct NodeSite {
    SceneNode& parent;
    const std::string& name;
    const Fields& fields;  ///< For naming the line of a mistake.
    SceneAssets& assets;
    Environment& environment;
    std::uint64_t seed;  ///< From `--seed` and the node's place in the file.
    /// Adds a node that one of this node's keys describes, and returns it.
    std::function<SceneNode&(const Fields&, SceneNode& parent)> addNode;

    template <class Node = SceneNode, class... Args>
    Node& Add(Args&&... args) const {
        return parent.Add<Node>(name, std::forward<Args>(args)...);
    }
};

/// Adds one child to the site's parent, which the file's `position` and so on then place. Returns
/// the node that the file's children go under: that child, or one inside it.
using NodeMaker = std::function<SceneNode&(const NodeSite&)>;

/// A `type` that scene files can give a node.
struct NodeType {
    std::string name;
    std::string help;
    /// Reads the type's own keys, and loads nothing: it is also how they are listed.
    std::function<NodeMaker(Fields&)> read;
    /// Likewise for any tables that its keys hold, by their names in the manual.
    std::vector<std::pair<std::string, std::function<void(Fields&)>>> tables{};
};

}  // namespace orrery
