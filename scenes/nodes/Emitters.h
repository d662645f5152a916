#pragma once

#include "nclgl/scene/ParticleNode.h"

// Ready-made particles, to change as you like. Each is about a metre across unless it says
// otherwise.
namespace orrery::emitters {

/// Falls 12 m from a square 30 m across.
Particles Snow();
Particles Blocks();
Particles Fire();
Particles Smoke();
Particles Sparks();
/// Strikes 30 m down.
Particles Lightning();

}  // namespace orrery::emitters
