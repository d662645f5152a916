#pragma once

#include "shaders/lib/bindings.h"

BEGIN_SHARED

// What a target's numbers mean, and so how to show them.
CONSTANT(kShowRadiance, 0);
CONSTANT(kShowColour, 1);
CONSTANT(kShowData, 2);
CONSTANT(kShowAlbedo, 3);
CONSTANT(kShowNormal, 4);
CONSTANT(kShowDepth, 5);
CONSTANT(kShowShadowMap, 6);
CONSTANT(kShowGrey, 7);
CONSTANT(kShowMotion, 8);

struct ShowBlock {
    int encoding;
    int forTheEye;  // 0 for the decoded values themselves.
    float nearest;  // The distances that depth shows as white and as black.
    float furthest;
};
UNIFORM_BLOCK(ShowBlock, show, kPassSlot);

END_SHARED
