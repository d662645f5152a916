#include "shaders/lib/ggx.glsl"

// The index-th of `count` half vectors about +Z, spread evenly in proportion to GGX.
vec3 sampleHalfVector(int index, int count, float alpha2) {
    float share = (float(index) + 0.5) / float(count);
    float cosineSquared = (1.0 - share) / (1.0 + (alpha2 - 1.0) * share);
    float angle = float(index) * kGoldenAngle;
    return vec3(vec2(cos(angle), sin(angle)) * sqrt(max(1.0 - cosineSquared, 0.0)),
                sqrt(cosineSquared));
}
