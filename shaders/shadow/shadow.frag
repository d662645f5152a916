// Shadow maps hold depth alone, so there is nothing to do but let light through cut-outs.

#include "shaders/lib/material.glsl"

void main() {
    if (!CUT_OUT) return;
    float alpha;
    readSurface(alpha);
    cutOut(alpha);
}
