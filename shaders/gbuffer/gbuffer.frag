// Writes down what the nearest surface is like, and leaves lighting for later. Surfaces that turn
// out to be hidden then cost no lighting at all.

#include "shaders/lib/gbuffer.glsl"
#include "shaders/lib/material.glsl"

layout(location = 0) out vec4 outAlbedo;
layout(location = 1) out vec2 outNormal;
layout(location = 2) out vec4 outMaterial;
#ifdef EMISSION
layout(location = 3) out vec4 outEmission;
#endif

void main() {
    vec4 base = readBaseColour();
    Surface surface = readSurface(base.rgb);
    packSurface(surface, outAlbedo, outNormal, outMaterial);
#ifdef EMISSION
    outEmission = vec4(surface.emission, 1.0);
#endif
    cutOut(base.a);
}
