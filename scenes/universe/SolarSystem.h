#pragma once

#include "nclgl/Random.h"
#include "scenes/universe/Materials.h"
#include "scenes/universe/Sunshine.h"
#include "scenes/universe/Switches.h"

namespace orrery::universe {

/// Adds the sun and all that goes round it, with cameras that ride along.
void AddSolarSystem(SceneNode& root, const Materials& materials, const Switches& switches,
                    Sunshine& sunshine, Random& random);

}  // namespace orrery::universe
