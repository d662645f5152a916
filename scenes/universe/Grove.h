#pragma once

#include "scenes/nodes/Terrain.h"
#include "scenes/universe/Materials.h"
#include "scenes/universe/Sunshine.h"

namespace orrery::universe {

/// Adds cherry trees that sway and shed their petals.
void AddGrove(Terrain& valley, const Materials& materials, Sunshine& sunshine);

}  // namespace orrery::universe
