// Integrates the specular BRDF over the hemisphere, for each viewing angle and roughness.

#include "shaders/ambient/ambient.h"
#include "shaders/ambient/sampling.glsl"

layout(local_size_x = kAmbientGroupSize, local_size_y = kAmbientGroupSize) in;
layout(binding = kAmbientImageUnit, rg16f) uniform writeonly image2D table;

void main() {
    const int kSamples = 256;
    vec2 uv = (vec2(gl_GlobalInvocationID.xy) + 0.5) / vec2(imageSize(table));
    vec3 toEye = vec3(sqrt(1.0 - uv.x * uv.x), 0.0, uv.x);
    float alpha2 = alphaSquared(uv.y);

    vec2 sum = vec2(0.0);
    for (int i = 0; i < kSamples; ++i) {
        vec3 halfway = sampleHalfVector(i, kSamples, alpha2);
        float nl = max(reflect(-toEye, halfway).z, 0.0);
        float vh = max(dot(toEye, halfway), 0.0);
        // The BRDF times nl, over the density of the samples; the distribution cancels.
        float weight = visibility(nl, toEye.z, alpha2) * nl * 4.0 * vh / halfway.z;
        sum += weight * vec2(1.0 - grazing(vh), grazing(vh));
    }
    imageStore(table, ivec2(gl_GlobalInvocationID.xy), vec4(sum / float(kSamples), 0.0, 0.0));
}
