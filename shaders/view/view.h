#pragma once

#include "shaders/lib/bindings.h"

BEGIN_SHARED

// What a target's numbers mean, and so how to show them.
CONSTANT(kShowRadiance, 0);
CONSTANT(kShowColour, 1);
CONSTANT(kShowData, 2);
CONSTANT(kShowNormal, 3);
CONSTANT(kShowDepth, 4);
CONSTANT(kShowShadowMap, 5);

struct ShowBlock {
    int encoding;
    int forTheEye;  // 0 for the decoded values themselves.
    float nearest;  // The distances that depth shows as white and as black.
    float furthest;
};
UNIFORM_BLOCK(ShowBlock, show, kPassSlot);

END_SHARED
