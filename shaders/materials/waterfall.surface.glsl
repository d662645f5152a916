// Streaks of foam that fall with the water. u is across it, and v is the share of the fall's time.
// parameters[0]: its width in metres, and how many seconds the fall takes.

#include "shaders/lib/noise.glsl"

void shadeSurface(inout Surface surface, inout float alpha) {
    vec2 fall = material.parameters[0].xy;
    // Each drop keeps its own place in the pattern, so the streaks stretch as they speed up.
    vec2 drop = vec2(uvs.x * fall.x, uvs.y * fall.y - view.time);
    float streaks = fractalNoise(drop * vec2(2.5, 2.0), 4) + 0.5 * noise(vec2(drop.x * 1.1, 0.2 * drop.y));
    float foam = smoothstep(-0.5, 0.5, streaks + 0.7 * uvs.y - 0.15);

    float edge = min(uvs.x, 1.0 - uvs.x) + 0.12 * streaks * uvs.y;
    surface.albedo = mix(surface.albedo, vec3(0.92), foam);
    surface.roughness = mix(0.1, 0.7, foam);
    surface.normal = normalize(surface.normal + vec3(0.0, 0.8 * foam, 0.0));
    alpha = mix(0.45, 1.0, foam) * smoothstep(0.0, 0.14, edge) * smoothstep(0.0, 0.06, uvs.y);
}
