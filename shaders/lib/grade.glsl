// From radiance, which has no upper limit, to a linear display colour between 0 and 1.
#pragma option ADJUSTED
#pragma option FILMIC
#pragma option REINHARD

#include "shaders/lib/colour.glsl"
#include "shaders/lib/grade.h"

const float kMidGrey = 0.18;

vec3 sCurve(vec3 x) {
    return x * (sqrt(x) + 0.08);
}

// An S-curve on each channel that leaves mid grey where it is. Mixing the channels a little first
// lets a very bright colour burn out to white, as on film; unmixing restores the rest.
vec3 filmic(vec3 colour) {
    const float kMixing = 0.09;
    vec3 curved = sCurve(mix(colour, vec3(dot(colour, vec3(1.0 / 3.0))), kMixing));
    vec3 mapped = curved / (curved + sCurve(vec3(kMidGrey)) * (1.0 / kMidGrey - 1.0));
    return mix(mapped, vec3(dot(mapped, vec3(1.0 / 3.0))), -kMixing);
}

vec3 grade(vec3 radiance) {
    vec3 colour = radiance * grading.gain.rgb;
#ifdef ADJUSTED
    colour = max(mix(vec3(luminance(colour)), colour, grading.saturation), 1e-9);
    colour = kMidGrey * pow(colour / kMidGrey, vec3(grading.contrast));
#endif
#if defined(FILMIC)
    colour = filmic(min(colour, kBrightest));
#elif defined(REINHARD)
    colour = colour / (1.0 + colour);
#endif
    return clamp(colour, 0.0, 1.0);
}
