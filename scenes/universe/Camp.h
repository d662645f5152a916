#pragma once

#include "scenes/nodes/Terrain.h"
#include "scenes/universe/Materials.h"

namespace orrery::universe {

/// Adds a camp fire, with its smoke, sparks and flickering light, and a tent.
void AddCamp(Terrain& valley, const Materials& materials);

}  // namespace orrery::universe
