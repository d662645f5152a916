// Adds one subframe of a still to a sum, with its weight in alpha; or divides that sum out.

#pragma flag DIVIDE

#include "shaders/lib/bindings.h"
#include "shaders/lib/colour.glsl"

layout(location = 0) uniform float exposure;

layout(location = 0) out vec4 result;

void main() {
    vec4 source = texelFetch(sourceImage, ivec2(gl_FragCoord.xy), 0);
    result = DIVIDE ? source / source.a
                    : vec4(source.rgb, 1.0) / (1.0 + luminance(source.rgb) * exposure);
}
