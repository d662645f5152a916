#pragma once

#include "shaders/lib/bindings.h"

BEGIN_SHARED

CONSTANT(kLargestBlurRadius, 128);

struct BlurBlock {
    // xy: offset in pixels, z: weight. Each is used twice, once on either side.
    vec4 taps[kLargestBlurRadius / 2 + 1];  // NOLINT(modernize-avoid-c-arrays): it is GLSL too.
    ivec4 tapCount;
};
UNIFORM_BLOCK(BlurBlock, blur, kPassSlot);

END_SHARED
