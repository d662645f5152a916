// Shadow maps hold depth alone, so there is nothing to do but let light through cut-outs.

#include "shaders/lib/base_colour.glsl"

void main() {
    cutOut(readBaseColour().a);
}
