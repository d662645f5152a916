// All the light that reaches a surface. Deferred and forward passes both call reflectedLight.

#pragma flag EVERY_LIGHT
#pragma flag NO_LOCAL_LIGHTS
#pragma flag SUNS
#pragma option LONG_LISTS

#include "shaders/lib/ambient.glsl"
#include "shaders/lib/lights.glsl"

// The point and spot lights to try: [first, firstShadowed) have no shadow, and the rest do.
struct LightList {
    int first;
    int firstShadowed;
    int end;
};

LightList listAt(vec2 pixel, vec3 position) {
    if (EVERY_LIGHT) return LightList(0, lights.firstShadowed, lights.firstSun);

    float slice = log2(viewDistance(position)) * lights.sliceScale + lights.sliceOffset;
    ivec3 count = lights.clusterCount.xyz;
    ivec3 cell = clamp(ivec3(pixel * lights.clustersPerPixel, slice), ivec3(0), count - 1);
    uvec4 list = texelFetch(clusterData, (cell.z * count.y + cell.y) * count.x + cell.x);
    return LightList(int(list.x), int(list.y), int(list.z));
}

int listedLight(int entry) {
    return EVERY_LIGHT ? entry : int(texelFetch(clusterLists, entry).r);
}

void addNextLight(Shading shading, inout int entry, int end, inout Reflected sum) {
    if (entry < end) addLocalLight(shading, listedLight(entry), false, sum);
    ++entry;
}

void addListedLights(Shading shading, LightList list, inout Reflected sum) {
    int entry = list.first;
    do {
        addNextLight(shading, entry, list.firstShadowed, sum);
#ifdef LONG_LISTS
        // See kMostLoopIterations in renderer/Device.h.
#define TWICE(statement) statement; statement
        TWICE(TWICE(TWICE(addNextLight(shading, entry, list.firstShadowed, sum))));
#endif
    } while (entry < list.firstShadowed);

    for (entry = list.firstShadowed; SHADOWS && entry < list.end; ++entry) {
        addLocalLight(shading, listedLight(entry), true, sum);
    }
}

// From points, spots and suns.
Reflected directLight(Shading shading, vec2 pixel) {
    Reflected sum = Reflected(vec3(0.0), vec3(0.0));
    if (!NO_LOCAL_LIGHTS) addListedLights(shading, listAt(pixel, shading.position), sum);
    if (SUNS) {
        int sun = lights.firstSun;
        do {
            addSun(shading, sun, sum);
        } while (++sun < lights.count);
    }
    return sum;
}

Reflected reflectedLight(Surface surface, vec2 pixel) {
    Shading shading = beginShading(surface);
    Reflected sum = directLight(shading, pixel);
    if (AMBIENT) addAmbient(surface, shading, skyStrength(surface, pixel), sum);
    return sum;
}
