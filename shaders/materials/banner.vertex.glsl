// Sends waves down a banner that is held at its front edge and trails along its own +Z.
// parameters[0]: the way that it flaps, in world space.

vec3 offsetVertex(Corner corner, float time) {
    float phase = 0.75 * corner.local.z + 0.35 * corner.local.y - 11.0 * time;
    return material.parameters[0].xyz * (sin(phase) + 0.3 * sin(2.3 * phase)) * 0.035 *
           corner.local.z;
}
