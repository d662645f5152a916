#pragma once

#include "nclgl/Random.h"
#include "scenes/nodes/Terrain.h"

namespace orrery::universe {

/// Adds long grass and lupins to the meadow, and single blades that show only from close by.
void AddGrass(Terrain& valley, Random& random);

}  // namespace orrery::universe
