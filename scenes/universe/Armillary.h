#pragma once

#include "nclgl/scene/SceneNode.h"
#include "scenes/universe/Materials.h"

namespace orrery::universe {

/// Adds a great brass armillary sphere, with wheels of coloured glass that turn about a lamp.
SceneNode& AddArmillary(SceneNode& parent, const Materials& materials);

}  // namespace orrery::universe
