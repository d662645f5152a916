#pragma once

#include "nclgl/Random.h"
#include "scenes/nodes/Terrain.h"
#include "scenes/universe/Materials.h"

namespace orrery::universe {

void AddStoneCircle(Terrain& valley, const Materials& materials, Random& random);

/// Adds flagstones that wind from the lookout to the fountain, and on to the armillary.
void AddPaths(Terrain& valley, const Materials& materials, Random& random);

/// Adds rocks along the waterline, which hide the straight edges of the heightmap's cells.
void AddShingle(Terrain& valley, const Materials& materials, Random& random);

void AddBoulders(Terrain& valley, const Materials& materials, Random& random);

}  // namespace orrery::universe
