// A star as a Gaussian spot, added to the sky.

layout(location = 0) in vec2 offset;
layout(location = 1) flat in vec3 peak;

layout(location = 0) out vec4 radiance;

void main() {
    radiance = vec4(peak * exp(-dot(offset, offset)), 0.0);
}
