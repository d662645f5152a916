#pragma once

#include "nclgl/Random.h"
#include "scenes/nodes/Terrain.h"

namespace orrery::universe {

/// Adds spruce woods to the lower slopes.
void AddWoods(Terrain& valley, Random& random);

/// Adds long grass and lupins where the ground is seen from closest.
void AddGrass(Terrain& valley, Random& random);

}  // namespace orrery::universe
