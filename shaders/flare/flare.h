#pragma once

#include "shaders/lib/bindings.h"

BEGIN_SHARED

CONSTANT(kFlareElements, 9);

struct Flare {
    vec4 place;  // From -1 to 1 across the picture; z is how near something must be to hide it.
    vec4 lux;    // At the camera.
};

END_SHARED
