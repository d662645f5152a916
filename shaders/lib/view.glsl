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
