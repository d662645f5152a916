// Stretches one view over its viewport. At twice the resolution, each tap averages four pixels.

#include "shaders/lib/bindings.h"

layout(location = 0) in vec2 uv;

layout(location = 0) out vec4 display;

void main() {
    display = textureLod(sourceImage, uv, 0.0);
}
