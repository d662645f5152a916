#pragma once

#include "shaders/lib/bindings.h"

BEGIN_SHARED

CONSTANT(kFalseColours, 8);

// For the overlays.
struct PaintBlock {
    vec4 colours[kFalseColours];  // NOLINT(modernize-avoid-c-arrays): it is GLSL too.
};
UNIFORM_BLOCK(PaintBlock, paints, kPassSlot);

END_SHARED
