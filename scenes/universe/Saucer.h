#pragma once

#include "nclgl/scene/SceneNode.h"
#include "scenes/universe/Materials.h"

namespace orrery::universe {

/// Adds a flying saucer that circles above its parent, searching the ground with a spot light.
void AddSaucer(SceneNode& parent, const Materials& materials);

}  // namespace orrery::universe
