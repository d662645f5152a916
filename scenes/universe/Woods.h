#pragma once

#include "nclgl/Random.h"
#include "scenes/nodes/Terrain.h"
#include "scenes/universe/Sunshine.h"

namespace orrery::universe {

/// Adds spruce woods to the lower slopes.
void AddWoods(Terrain& valley, Sunshine& sunshine, Random& random);

}  // namespace orrery::universe
