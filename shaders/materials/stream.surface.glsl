// A thin jet of water that breaks into beads. u tells one jet from another, and v is 1 plus the
// seconds since the water left its spout.

#include "shaders/lib/noise.glsl"

void shadeSurface(inout Surface surface, inout float alpha) {
    float age = uvs.y - 1.0;
    float beads = noise(vec2(uvs.x * 37.0, (age - view.time) * 26.0));
    float whole = smoothstep(-0.4, 0.3, beads + 0.7 - 1.3 * age);
    alpha *= whole;
    surface.emission *= 1.0 + beads;
}
