// The microfacet model of glTF's BRDF. `alpha2` is roughness to the fourth power, and `nl` and its
// like are cosines between the normal, the light, the viewer and the half vector.

#include "shaders/lib/shared.h"

// A perfect mirror would show a point light at no pixel at all.
const float kLeastRoughness = 0.045;

float alphaSquared(float roughness) {
    float alpha = max(roughness * roughness, kLeastRoughness * kLeastRoughness);
    return alpha * alpha;
}

// The density of microfacets that face along the half vector.
float distribution(float nh, float alpha2) {
    float spread = nh * nh * (alpha2 - 1.0) + 1.0;
    return alpha2 / (kPi * spread * spread);
}

// Smith's height-correlated masking and shadowing, with the BRDF's 1 / (4 nl nv) folded in.
float visibility(float nl, float nv, float alpha2) {
    float masking = nl * sqrt(mix(nv * nv, 1.0, alpha2));
    float shadowing = nv * sqrt(mix(nl * nl, 1.0, alpha2));
    return 0.5 / (masking + shadowing);
}

// Schlick's approximation: how far reflectance has risen from its head-on value to its grazing one.
float grazing(float cosine) {
    float away = 1.0 - cosine;
    float squared = away * away;
    return squared * squared * away;
}
