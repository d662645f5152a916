// The part of a material that shadows need too: its colour, and whether it is there at all.
#pragma option BASE_COLOUR_MAP
#pragma option VERTEX_COLOUR
#pragma option CUT_OUT

#include "shaders/lib/material.h"

layout(location = 2) in vec4 uvs;
layout(location = 4) in vec4 colour;
layout(location = 5) flat in vec3 tint;

vec4 readMap(sampler2D map, int unit) {
    vec4 rowU = material.uvRows[2 * unit];
    vec4 rowV = material.uvRows[2 * unit + 1];
    vec3 uv = vec3(rowU.w > 0.0 ? uvs.zw : uvs.xy, 1.0);
    return texture(map, vec2(dot(rowU.xyz, uv), dot(rowV.xyz, uv)));
}

vec4 readBaseColour() {
    vec4 base = material.baseColour;
#ifdef BASE_COLOUR_MAP
    base *= readMap(baseColourMap, baseColourMapUnit);
#endif
#ifdef VERTEX_COLOUR
    base *= colour * vec4(tint, 1.0);
#endif
    return base;
}

// Call it last: a discarded fragment can no longer help its neighbours to choose a mip level.
void cutOut(float alpha) {
#ifdef CUT_OUT
    if (alpha < material.alphaCutOff) discard;
#endif
}
