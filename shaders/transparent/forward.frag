// Lights a surface as it is drawn. A G-buffer has room for one surface a pixel, so whatever can be
// seen through is drawn this way; so is the minimap. The lighting code is the deferred passes'.
#pragma option TRANSMISSION_MAP

// Few pixels are drawn forward, so these two are always on rather than doubling the variants.
#define SPOTS
#define VERTEX_COLOUR

#include "shaders/lib/lighting.glsl"
#include "shaders/lib/material.glsl"

// Dual-source blending makes the pixel `radiance + behind * transmittance`.
layout(location = 0, index = 0) out vec4 radiance;
layout(location = 0, index = 1) out vec4 transmittance;

void main() {
    vec4 base = readBaseColour();
    Surface surface = readSurface(base.rgb);
    float coverage = mix(1.0, clamp(base.a, 0.0, 1.0), material.blended);
    float transmission = material.transmission;
#ifdef TRANSMISSION_MAP
    transmission *= readMap(transmissionMap, transmissionMapUnit).r;
#endif
    cutOut(base.a);

    // Light that enters the surface is either scattered back or passed on.
    Reflected light = reflectedLight(surface, gl_FragCoord.xy);
    light.diffuse *= 1.0 - transmission;
    Shading shading = beginShading(surface);
    float entered = entering(shading, grazing(abs(shading.nv))) * (1.0 - surface.metallic);

    radiance = vec4(combine(surface, light) * coverage, 0.0);
    transmittance = vec4(mix(vec3(1.0), surface.albedo * entered * transmission, coverage), 1.0);
}
