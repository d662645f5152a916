#pragma once

#include "scenes/nodes/Terrain.h"
#include "scenes/universe/Materials.h"

namespace orrery::universe {

/// Adds three stained-glass windows that stand in the open, one behind another.
void AddWindows(Terrain& valley, const Materials& materials);

}  // namespace orrery::universe
