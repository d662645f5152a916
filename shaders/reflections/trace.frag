// Follows each pixel's mirror direction across the screen until it passes behind the depth buffer.
// The result is the colour there and, in alpha, how far to trust it; the colour is scaled by that.

#include "shaders/reflections/mirror.glsl"

layout(location = 0) out vec4 found;

// The depth buffer does not say how thick things are. This is a guess, as a share of their
// distance.
const float kThickness = 0.015;

// How far a point of the ray is behind the surface at its pixel, as a share of its distance.
float behindBy(vec3 point) {
    return 1.0 - depthDistance(depthAt(point.xy)) / depthDistance(point.z);
}

// Where the ray leaves the screen, or vanishes into the distance.
vec3 endOnScreen(vec3 origin, vec3 direction, vec3 start) {
    float away = viewDistance(origin);
    float closing = dot(direction, view.worldFromView[2].xyz);
    vec3 end = screenPosition(origin + direction * away * 0.95 / max(closing, 0.005));
    vec2 room = mix(start.xy, 1.0 - start.xy, greaterThan(end.xy, start.xy));
    vec2 share = room / max(abs(end.xy - start.xy), 1e-6);
    return mix(start, end, min(min(share.x, share.y), 1.0));
}

void main() {
    const int kSteps = 28;
    const int kRefinements = 6;
    Surface surface = unpackSurface(gl_FragCoord.xy);
    vec3 direction = reflect(-towardsEye(surface.position), surface.normal);
    vec3 origin =
        surface.position + surface.normal * 0.75 * pixelSpan(viewDistance(surface.position));

    // Depth, like the screen position, changes evenly along a line on the screen.
    vec3 start = screenPosition(origin);
    vec3 end = endOnScreen(origin, direction, start);
    float front = 0.0;
    float back = -1.0;
    int steps = mirrorRoughness(surface) < kRoughestMirror ? kSteps : 0;
    float lastSurface = 0.0;
    float lastSeen = 0.0;
    for (int i = 1; i <= steps; ++i) {
        float along = float(i) / float(kSteps);
        along *= 0.15 + 0.85 * along;  // Short steps first, where things touch.

        // A step can jump clean over the edge of what the last one saw, so try that depth first.
        float level = (0.995 * lastSurface - start.z) / (end.z - start.z);
        if (level > front && level < along) {
            float behind = behindBy(mix(start, end, level));
            if (behind > 0.0 && behind < kThickness) along = level;
        }
        vec3 point = mix(start, end, along);
        float stride = abs(1.0 - depthDistance(mix(start, end, front).z) / depthDistance(point.z));
        float behind = behindBy(point);
        if (behind > 0.0 && behind < kThickness + 1.5 * stride) {
            back = along;
            break;
        }
        front = along;
        if (behind <= 0.0) lastSeen = along;
        lastSurface = depthAt(point.xy);
    }
    found = vec4(0.0);
    for (int i = 0; i < kRefinements && back > 0.0; ++i) {
        float middle = 0.5 * (front + back);
        if (behindBy(mix(start, end, middle)) > 0.0) {
            back = middle;
        } else {
            front = middle;
        }
    }
    // A ray that ends out of sight has probably hit more of whatever it was last seen against.
    bool isGuess = back < 0.0 || behindBy(mix(start, end, back)) > kThickness;
    if (isGuess && (lastSeen == 0.0 || behindBy(end) <= 0.0)) return;

    vec3 hit = mix(start, end, isGuess ? lastSeen : back);
    ivec2 texel = min(ivec2(hit.xy * view.size), ivec2(view.size) - 1);
    vec2 toEdge = min(hit.xy, 1.0 - hit.xy);
    float facing = -dot(direction, unpackNormal(texelFetch(normalTarget, texel, 0).rg));
    float trust = smoothstep(0.0, 0.05, min(toEdge.x, toEdge.y)) *
                  (isGuess ? 1.0 : smoothstep(-0.2, 0.0, facing));
    if (depthAt(hit.xy) > 0.0) found = vec4(texelFetch(sourceImage, texel, 0).rgb, 1.0) * trust;
}
