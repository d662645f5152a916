#pragma once

#include "shaders/lib/bindings.h"

BEGIN_SHARED

CONSTANT(kMostBeams, 16);

struct BeamsBlock {
    ivec4 count;
    // The light's number, the cosine of its outer angle, its reach, and how much the air scatters.
    vec4 beams[kMostBeams];  // NOLINT(modernize-avoid-c-arrays): it is GLSL too.
};
UNIFORM_BLOCK(BeamsBlock, air, kPassSlot);

END_SHARED
