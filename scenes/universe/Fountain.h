#pragma once

#include "scenes/nodes/Terrain.h"
#include "scenes/universe/Materials.h"

namespace orrery::universe {

/// Adds a fountain in a pool that mirrors it, and a lamp that circles it.
void AddFountain(Terrain& valley, const Materials& materials);

}  // namespace orrery::universe
