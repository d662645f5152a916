// The sky is a cube map looked up by the direction of each pixel. It needs no cube to be drawn on.

#include "shaders/lib/colour.glsl"
#include "shaders/lib/view.glsl"

layout(location = 0) out vec4 radiance;

void main() {
    // Between two depths rather than from the eye, so that it holds for an orthographic lens too.
    vec3 ray = viewPosition(gl_FragCoord.xy, 0.25) - viewPosition(gl_FragCoord.xy, 1.0);
    vec3 sky = textureLod(skyMap, mat3(view.worldFromView) * ray, 0.0).rgb;
    radiance = vec4(min(sky * view.skyBrightness, kBrightest), 1.0);
}
