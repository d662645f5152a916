#pragma once

#include "nclgl/scene/Scene.h"
#include "scenes/universe/Sunshine.h"

namespace orrery::universe {

/// Gives the scene stars, a galaxy, and a level disc of dust that, while the sun lights it, passes
/// in the valley for dusk.
void AddSky(Scene& scene, const Sunshine& sunshine, std::uint64_t seed);

}  // namespace orrery::universe
