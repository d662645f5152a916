// The sharpest reflection that a surface has: its coat's, or else its own.

#include "shaders/lib/ambient.glsl"
#include "shaders/lib/gbuffer.glsl"

// Rougher surfaces reflect the sky alone.
const float kRoughestMirror = 0.45;

bool isCoated(Surface surface) {
    return STYLED && surface.coat > 0.0;
}

float mirrorRoughness(Surface surface) {
    if (isCoated(surface)) return kCoatRoughness;
    return surface.toonBands > 0.0 || surface.specular + surface.metallic == 0.0 ? 1.0 : surface.roughness;
}
