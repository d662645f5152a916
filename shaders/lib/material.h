#pragma once

#include "shaders/lib/bindings.h"

BEGIN_SHARED

// As in nclgl/scene/Material.h.
struct MaterialBlock {
    vec4 baseColour;  // With alpha.
    vec4 emission;
    float metallic;
    float roughness;
    float specular;
    float transmission;
    float normalScale;
    float occlusionStrength;
    float alphaCutOff;
    float blended;  // 1 if alpha is coverage, 0 if not.
    vec4 uvScale;
};
UNIFORM_BLOCK(MaterialBlock, material, kMaterialSlot);

END_SHARED
