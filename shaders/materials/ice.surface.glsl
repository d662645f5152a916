// Frost on the surface, and cracks at several depths beneath it that slide past one another.

#include "shaders/lib/noise.glsl"

void shadeSurface(inout Surface surface, inout float alpha) {
    vec3 inwards = refract(-towardsEye(position), surface.normal, 1.0 / 1.31);
    vec2 scale = material.uvRows[0].xx;  // The material's repeat, per metre.
    float cracks = 0.0;
    for (int i = 0; i < 3; ++i) {
        vec3 point = position + inwards * 0.08 * float(i) / scale.x;
        float vein = abs(fractalNoise((point.xz + 0.7 * point.y) * scale * 0.9, 3));
        cracks += (1.0 - smoothstep(0.0, 0.008 * float(i + 1) + fwidth(vein), vein)) * 0.3 / float(i + 1);
    }
    float frost = smoothstep(0.1, 0.6, fractalNoise((position.xz - position.y) * scale * 1.7 + 40.0, 4));
    surface.albedo = mix(surface.albedo, vec3(0.85, 0.92, 0.97), min(cracks + 0.6 * frost, 1.0));
    surface.roughness = mix(surface.roughness, 0.4, frost);
}
