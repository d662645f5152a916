#pragma once

#include "shaders/lib/shared.h"

BEGIN_SHARED

// Rougher surfaces reflect the sky alone.
const float kRoughestMirror = 0.45f;

END_SHARED
