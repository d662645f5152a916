#pragma once

#include "nclgl/Random.h"
#include "scenes/nodes/Terrain.h"

namespace orrery::universe {

/// Adds eight clusters of crystals, each with a point light, and the wisps that circle them.
void AddCrystals(Terrain& valley, Random& random);

/// Adds the far larger clusters that light the underside of the island.
void AddHangingCrystals(SceneNode& island, Random& random);

}  // namespace orrery::universe
