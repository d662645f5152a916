#pragma once

#include "scenes/nodes/Terrain.h"
#include "scenes/universe/Materials.h"
#include "scenes/universe/Switches.h"

namespace orrery::universe {

/// Adds a knoll built of blocks, with glowing ore in its quarry and a giant mushroom on top.
void AddBlocks(Terrain& valley, const Materials& materials, const Switches& switches);

}  // namespace orrery::universe
