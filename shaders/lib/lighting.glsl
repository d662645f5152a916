// All the light that reaches a surface. Deferred and forward passes both call reflectedLight.
#pragma option EVERY_LIGHT
#pragma option LONG_LISTS
#pragma option SUNS
#pragma option AMBIENT

#include "shaders/lib/ambient.glsl"
#include "shaders/lib/lights.glsl"

// The point and spot lights to try: [first, firstShadowed) have no shadow, and the rest do.
struct LightList {
    int first;
    int firstShadowed;
    int end;
};

#ifdef EVERY_LIGHT

LightList listAt(vec2 pixel, vec3 position) {
    return LightList(0, lights.firstShadowed, lights.firstSun);
}

int listedLight(int entry) {
    return entry;
}

#else

LightList listAt(vec2 pixel, vec3 position) {
    float slice = log2(viewDistance(position)) * lights.sliceScale + lights.sliceOffset;
    ivec3 count = lights.clusterCount.xyz;
    ivec3 cell = clamp(ivec3(pixel * lights.clustersPerPixel, slice), ivec3(0), count - 1);
    uvec4 list = texelFetch(clusterData, (cell.z * count.y + cell.y) * count.x + cell.x);
    return LightList(int(list.x), int(list.y), int(list.z));
}

int listedLight(int entry) {
    return int(texelFetch(clusterLists, entry).r);
}

#endif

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

#ifdef SHADOWS
    for (entry = list.firstShadowed; entry < list.end; ++entry) {
        addLocalLight(shading, listedLight(entry), true, sum);
    }
#endif
}

Reflected reflectedLight(Surface surface, vec2 pixel) {
    Shading shading = beginShading(surface);
    Reflected sum = Reflected(vec3(0.0), vec3(0.0));
#ifndef NO_LOCAL_LIGHTS
    addListedLights(shading, listAt(pixel, surface.position), sum);
#endif
#ifdef SUNS
    int sun = lights.firstSun;
    do {
        addSun(shading, sun, sum);
    } while (++sun < lights.count);
#endif
#ifdef AMBIENT
    addAmbient(surface, shading, sum);
#endif
    return sum;
}
