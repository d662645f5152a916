#pragma once

#include "nclgl/scene/SceneNode.h"
#include "scenes/universe/Materials.h"

namespace orrery::universe {

/// Adds a satellite that circles `planet`, and a camera beside it.
void AddSatellite(SceneNode& planet, const Materials& materials);

}  // namespace orrery::universe
