#include "shaders/lib/view.h"

// Undoes the projection, which is why the G-buffer needs no position of its own.
vec3 viewPosition(vec2 pixel, float depth) {
    vec4 position = view.viewFromClip * vec4(pixel / view.size * 2.0 - 1.0, depth, 1.0);
    return position.xyz / position.w;
}

vec3 worldPosition(vec2 pixel, float depth) {
    return (view.worldFromView * vec4(viewPosition(pixel, depth), 1.0)).xyz;
}

vec3 towardsEye(vec3 position) {
    return normalize(view.eye.xyz - position * view.eye.w);
}

// How far in front of the camera a point is.
float viewDistance(vec3 position) {
    return dot(view.worldFromView[3].xyz - position, view.worldFromView[2].xyz);
}

// The world direction that a pixel sees. It runs between two depths rather than from the eye, so
// that it holds for an orthographic lens too.
vec3 rayThrough(vec2 pixel) {
    return normalize(mat3(view.worldFromView) *
                     (viewPosition(pixel, 0.25) - viewPosition(pixel, 1.0)));
}

// How far in front of the camera a stored depth is. The sky is merely very far.
float depthDistance(float depth) {
    return -viewPosition(vec2(0.0), max(depth, 1e-12)).z;
}

// The metres that a pixel spans, that far in front of the camera.
float pixelSpan(float distance) {
    return 2.0 * view.viewFromClip[1][1] / view.size.y * mix(1.0, distance, view.eye.w);
}

// Where a point is on the screen, from 0 to 1, and its depth.
vec3 screenPosition(vec3 position) {
    vec4 clip = view.clipFromWorld * vec4(position, 1.0);
    return vec3(clip.xy / clip.w * 0.5 + 0.5, clip.z / clip.w);
}

float depthAt(vec2 uv) {
    ivec2 size = textureSize(depthTarget, 0);
    return texelFetch(depthTarget, clamp(ivec2(uv * vec2(size)), ivec2(0), size - 1), 0).r;
}

// From 0 to 1, and spread evenly over any small patch of pixels, so that a small blur removes it.
float pixelNoise(vec2 pixel) {
    return fract(dot(floor(pixel), vec2(0.7548777, 0.5698403)) + view.noiseShift);
}
