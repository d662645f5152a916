// Bends a plant in the wind, more the higher up it is.
// parameters[0]: how far it bends at a height of 1, and how many times a second it sways.

vec3 offsetVertex(Corner corner, float time) {
    vec2 wind = material.parameters[0].xy;
    float phase = 2.0 * kPi * wind.y * time + 0.15 * (corner.position.x + corner.position.z);
    float bend = wind.x * corner.tint.w * corner.local.y * corner.local.y;
    return vec3(sin(phase), 0.0, 0.5 * sin(1.3 * phase + 1.0)) * bend;
}
