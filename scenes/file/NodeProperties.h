#pragma once

#include <functional>

#include "nclgl/scene/SceneNode.h"
#include "nclgl/settings/Fields.h"

namespace orrery {

/// Something about a node that can be edited. The inspector's widgets and the keys of an `[[edit]]`
/// both derive from it. Every value is three numbers, of which a toggle or number uses the first.
struct NodeProperty {
    enum class Kind { Toggle, Number, Vector, Colour };

    std::string_view part;  ///< `material`, `light`, or empty for the node itself.
    const char* key;
    Kind kind;
    Fields::Range range;
    /// Nothing if this node lacks it.
    std::function<std::optional<glm::vec3>(SceneNode&)> get;
    std::function<void(SceneNode&, glm::vec3)> set;
};

/// Those of one part are together.
const std::vector<NodeProperty>& NodeProperties();

}  // namespace orrery
