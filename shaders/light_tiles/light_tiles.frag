// One fragment for each tile of the G-buffer. The tile's surfaces lie along a thin beam through its
// middle, in two stretches; each gets a list of those lights without shadows that reach it.

#include "shaders/lib/light_lists.glsl"

layout(std430, binding = kTileListsSlot) writeonly buffer TileLists {
    int entries[];
};

// The lengths of the near and far lists, and the distance that parts them. A length of more than
// kMostTileLights leaves those pixels to their clusters.
layout(location = 0) out vec4 found;

// The points `start + way * distance`.
struct Beam {
    vec2 pixel;
    vec3 start;
    vec3 way;
};

Beam beamThrough(vec2 pixel) {
    vec3 near = viewPosition(pixel, 1.0);
    vec3 far = viewPosition(pixel, 0.25);
    vec3 way = (far - near) / (near.z - far.z);
    return Beam(pixel, (view.worldFromView * vec4(near + way * near.z, 1.0)).xyz, mat3(view.worldFromView) * way);
}

// The distances of the tile's surfaces run from x to y and from z to w, with a wide gap between.
// For sky alone they are all zero.
vec4 findStretches(ivec2 tile) {
    vec4 ends = vec4(0.0);
    for (int i = 0; i < kTileSide * kTileSide; ++i) {
        ivec2 texel = min(tile * kTileSide + ivec2(i % kTileSide, i / kTileSide), ivec2(view.size) - 1);
        float depth = texelFetch(depthTarget, texel, 0).r;
        if (depth == 0.0) continue;

        float here = depthDistance(depth);
        if (ends.w == 0.0) ends = vec4(here);
        float gap = ends.z - ends.y;
        if (ends.x - here > gap) ends.yz = vec2(here, ends.x);
        if (here - ends.w > gap) ends.yz = vec2(ends.w, here);
        if (here > ends.y && here < ends.z) ends.yz = here - ends.y > ends.z - here ? vec2(ends.y, here) : vec2(here, ends.z);
        ends.xw = vec2(min(ends.x, here), max(ends.w, here));
    }
    return ends;
}

int listLights(Beam beam, vec2 stretch, int first) {
    const int kMostSlices = 8;
    const int kMostTried = 2000;
    float thickness = sqrt(0.5) * kTileSide * pixelSpan(stretch.y);
    int slice = sliceAt(stretch.x);
    int last = sliceAt(stretch.y);
    int count = stretch.y == 0.0 || last - slice >= kMostSlices ? kMostTileLights + 1 : 0;
    for (; slice <= last && count <= kMostTileLights; ++slice) {
        ivec2 list = clusterList(beam.pixel, slice).plain;
        if (list.y - list.x > kMostTried) count = kMostTileLights + 1;
        for (int entry = list.x; entry < list.y && count <= kMostTileLights; ++entry) {
            int light = listedLight(entry);
            vec4 sphere = texelFetch(passData, light);
            vec3 offset = sphere.xyz - beam.start;
            float closest = clamp(dot(offset, beam.way) / dot(beam.way, beam.way), stretch.x, stretch.y);
            // Several slices may list a light. It is taken from the one where the beam comes closest.
            if (distance(offset, beam.way * closest) > sphere.w + thickness || sliceAt(closest) != slice) continue;
            if (count < kMostTileLights) entries[first + count] = light;
            ++count;
        }
    }
    return count;
}

void main() {
    ivec2 tile = ivec2(gl_FragCoord.xy);
    Beam beam = beamThrough(min(gl_FragCoord.xy * kTileSide, view.size - 0.5));
    vec4 ends = findStretches(tile);
    found = vec4(listLights(beam, ends.xy, tileListStart(tile, false)),
                 listLights(beam, ends.zw, tileListStart(tile, true)), 0.5 * (ends.y + ends.z), 0.0);
}
