// A small quad at infinity for each star.

#include "shaders/lib/quad.glsl"
#include "shaders/lib/view.h"

layout(location = 0) out vec2 offset;  // From the star's centre, in radii.
layout(location = 1) flat out vec3 peak;

void main() {
    const float kQuadRadii = 2.5;
    // In pixels; a smaller star would twinkle as the camera turns.
    const float kLeastRadius = 0.75;
    vec4 star = texelFetch(passData, 2 * quadIndex());

    float trueRadius = star.w * 0.5 * view.size.y / view.viewFromClip[1][1];
    float radius = max(trueRadius, kLeastRadius);
    float dimming = (trueRadius * trueRadius) / (radius * radius);  // The same light, spread wider.
    peak = texelFetch(passData, 2 * quadIndex() + 1).rgb * dimming * view.skyBrightness;

    offset = quadCorner() * kQuadRadii;
    vec4 centre = view.clipFromWorld * vec4(star.xyz, 0.0);
    gl_Position = vec4(centre.xy + offset * radius * 2.0 / view.size * centre.w, 0.0, centre.w);
}
