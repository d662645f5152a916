#pragma once

#include "shaders/lib/bindings.h"

BEGIN_SHARED

struct ViewBlock {
    mat4 clipFromWorld;
    mat4 viewFromClip;
    mat4 worldFromView;
    // For a point p, the way to the eye is eye.xyz - p * eye.w. An orthographic eye has w = 0.
    vec4 eye;
    vec4 clipPlane;
    vec2 size;  // In pixels.
    float time;
    float skyBrightness;
};
UNIFORM_BLOCK(ViewBlock, view, kViewSlot);

END_SHARED
