// The lights and combine passes in one, without the two light targets between them.

#include "shaders/lib/gbuffer.glsl"
#include "shaders/lib/lighting.glsl"

layout(location = 0) out vec4 radiance;

void main() {
    Surface surface = unpackSurface(gl_FragCoord.xy);
    radiance = vec4(combine(surface, reflectedLight(surface, gl_FragCoord.xy)), 1.0);
}
