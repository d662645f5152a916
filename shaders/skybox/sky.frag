// The sky is a cube map looked up by the direction of each pixel. It needs no cube to be drawn on.

#include "shaders/lib/colour.glsl"
#include "shaders/lib/view.glsl"

layout(location = 0) out vec4 radiance;

void main() {
    vec3 sky = textureLod(skyMap, rayThrough(gl_FragCoord.xy), 0.0).rgb;
    radiance = vec4(min(sky * view.skyBrightness, kBrightest), 1.0);
}
