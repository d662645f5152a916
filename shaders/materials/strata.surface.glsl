// Beds of rock, level all along a canyon, with dark stains where water has run down them.
// parameters[0] and [1]: the darkest bed and the palest.

#include "shaders/lib/noise.glsl"

void shadeSurface(inout Surface surface, inout float alpha) {
    float bed = position.y + 2.5 * noise(position.xz / 45.0);
    float fine = 1.0 - smoothstep(0.3, 1.0, fwidth(bed));
    float pale = 0.5 + 0.45 * noise(vec2(bed / 7.0, 0.5)) +
                 0.22 * fine * noise(vec2(bed / 0.9, position.z / 60.0));
    float stain = smoothstep(0.1, 0.9, noise(vec2((position.z + position.x) / 2.6, bed / 38.0))) *
                  (1.0 - abs(normal.y));

    // The map is only there for its grain.
    float grain = 0.35 + 2.6 * dot(surface.albedo, vec3(0.333));
    surface.albedo = mix(material.parameters[0].rgb, material.parameters[1].rgb, pale) *
                     min(grain, 1.2) * (1.0 - 0.4 * stain) *
                     mix(0.35, 1.0, smoothstep(0.3, 2.2, position.y));
}
