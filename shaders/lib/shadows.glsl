// Looks a point up in the shadow atlas.
#pragma option SHADOWS

#include "shaders/lib/brdf.glsl"
#include "shaders/lib/shadows.h"

#ifdef SHADOWS

// A sun's maps run from finest to coarsest, and every light's last map holds all points.
int chooseCascade(int index, vec3 position) {
    vec4 sphere;
    do {
        sphere = shadows.maps[index++].cascade;
    } while (dot(position - sphere.xyz, position - sphere.xyz) > sphere.w);
    return index - 1;
}

// Percentage-closer filtering: the results of depth comparisons are averaged, never the depths.
// Each tap is a bilinear blend of four comparisons, so these nine cover 4×4 texels smoothly.
float filterShadow(vec3 point, vec2 texel) {
    float lit = 0.0;
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            lit += textureLod(shadowAtlas, point + vec3(vec2(x, y) * texel, 0.0), 0.0);
        }
    }
    return lit / 9.0;
}

// From 0 in full shadow to 1 in full light.
float unshadowed(int firstMap, Shading shading) {
    ShadowMapData map = shadows.maps[chooseCascade(max(firstMap, 0), shading.position)];

    // A texel holds one depth for a sloping patch of surface, which would shadow half of itself.
    // Lifting the point along its normal, further the steeper it is, clears the whole filter.
    vec4 onSurface = map.tileFromWorld * vec4(shading.position, 1.0);
    float steepness = length(cross(shading.normal, map.axis.xyz));
    float lift = map.texelSize * onSurface.w * (0.4 + 1.6 * steepness);
    vec4 lifted = onSurface + map.tileFromWorld * vec4(shading.normal * lift, 0.0);
    vec3 point = lifted.xyz / lifted.w;

    vec2 texel = 1.0 / vec2(textureSize(shadowAtlas, 0));
    vec2 inTile = clamp(point.xy * map.tileSize, 1.5 * texel, map.tileSize - 1.5 * texel);
    float lit = filterShadow(vec3(map.tileCorner + inTile, max(point.z, 0.0)), texel);
    bool mapped = firstMap >= 0 && lifted.w > 0.0 && point.xy == clamp(point.xy, 0.0, 1.0);
    return mapped ? lit : 1.0;
}

#else

float unshadowed(int firstMap, Shading shading) {
    return 1.0;
}

#endif
