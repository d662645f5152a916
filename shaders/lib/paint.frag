// One colour, whatever the material.

#include "shaders/lib/paint.h"

layout(location = 0) out vec4 result;

void main() {
    result = paints.colours[0];
}
