// Light from the whole sky, by way of the two tables that the ambient pass prepares.

#include "shaders/lib/brdf.glsl"
#include "shaders/lib/lights.h"

void addAmbient(Surface surface, Shading shading, inout Reflected sum) {
    // Each mip level is the sky as a rougher surface reflects it. The roughest lobe happens to be
    // the cosine lobe, so the last level serves for diffuse light too.
    float lastLevel = float(textureQueryLevels(ambientMap) - 1);
    vec3 mirror = reflect(-shading.toEye, shading.normal);
    vec3 lobeCentre = mix(mirror, shading.normal, shading.alpha2);
    vec3 glossy = textureLod(ambientMap, lobeCentre, surface.roughness * lastLevel).rgb;
    vec3 diffuse = textureLod(ambientMap, shading.normal, lastLevel).rgb;

    // How much the lobe reflects in all, as weights for f0 and f90.
    vec2 weights = textureLod(reflectanceTable, vec2(shading.nv, surface.roughness), 0.0).rg;
    vec3 reflectance = shading.f0 * weights.x + shading.f90 * weights.y;
    // Light that bounces between microfacets is missing from that, which would dull rough metal.
    reflectance *= 1.0 + shading.f0 * (1.0 / (weights.x + weights.y) - 1.0);
    float entered = 1.0 - shading.specular * (kDielectricF0 * weights.x + weights.y);

    float strength = lights.ambientBrightness * surface.occlusion;
    sum.diffuse += diffuse * entered * strength;
    sum.specular += glossy * reflectance * strength;
}
