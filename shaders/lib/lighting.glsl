// All the light that reaches a surface. Deferred and forward passes both call reflectedLight.

#pragma flag NO_LOCAL_LIGHTS
#pragma flag PLAIN_LIGHTS
#pragma flag SHADOWED_LIGHTS
#pragma flag SUNS
#pragma option LONG_LISTS

#include "shaders/lib/ambient.glsl"
#include "shaders/lib/light_lists.glsl"
#include "shaders/lib/lights.glsl"

void addNextLight(Shading shading, inout int entry, int end, bool hasShadow, inout Reflected sum) {
    if (entry < end) addLocalLight(shading, listedLight(entry), hasShadow, sum);
    ++entry;
}

// These loops test at the bottom because llvmpipe runs a body to its end even after the last pixel
// has left it, so a test at the top costs it one light more.
void addPlainLights(Shading shading, ivec2 list, inout Reflected sum) {
    int entry = list.x;
    do {
        addNextLight(shading, entry, list.y, false, sum);
#ifdef LONG_LISTS
        // See kMostLoopIterations in nclgl/gl/Device.h.
#define TWICE(statement) statement; statement
        TWICE(TWICE(TWICE(addNextLight(shading, entry, list.y, false, sum))));
#endif
    } while (entry < list.y);
}

void addShadowedLights(Shading shading, ivec2 list, inout Reflected sum) {
    int entry = list.x;
    do {
        addNextLight(shading, entry, list.y, true, sum);
    } while (entry < list.y);
}

// From points, spots and suns.
Reflected directLight(Shading shading, vec2 pixel) {
    Reflected sum = Reflected(vec3(0.0), vec3(0.0));
    if (!NO_LOCAL_LIGHTS) {
        LightList list = listAt(pixel, shading.position);
        if (PLAIN_LIGHTS) addPlainLights(shading, list.plain, sum);
        if (SHADOWED_LIGHTS) addShadowedLights(shading, list.shadowed, sum);
    }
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
