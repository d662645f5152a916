// All the light that reaches a surface. Deferred and forward passes both call reflectedLight.

#pragma flag NO_LOCAL_LIGHTS
#pragma flag SUNS
#pragma option LONG_LISTS

#include "shaders/lib/ambient.glsl"
#include "shaders/lib/light_lists.glsl"
#include "shaders/lib/lights.glsl"

void addNextLight(Shading shading, inout int entry, int end, inout Reflected sum) {
    if (entry < end) addLocalLight(shading, listedLight(entry), false, sum);
    ++entry;
}

void addListedLights(Shading shading, LightList list, inout Reflected sum) {
    int entry = list.plain.x;
    do {
        addNextLight(shading, entry, list.plain.y, sum);
#ifdef LONG_LISTS
        // See kMostLoopIterations in nclgl/gl/Device.h.
#define TWICE(statement) statement; statement
        TWICE(TWICE(TWICE(addNextLight(shading, entry, list.plain.y, sum))));
#endif
    } while (entry < list.plain.y);

    for (entry = list.shadowed.x; SHADOWS && entry < list.shadowed.y; ++entry) {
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
