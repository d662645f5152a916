#pragma once

#include "scenes/nodes/Terrain.h"
#include "scenes/universe/Materials.h"
#include "scenes/universe/Switches.h"

namespace orrery::universe {

/// Adds hens in a fenced yard, beneath a lantern that swings and sweeps their shadows about.
void AddYard(Terrain& valley, const Materials& materials, const Switches& switches);

}  // namespace orrery::universe
