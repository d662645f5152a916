// Turns radiance into what a display can show. The target does the sRGB encoding.
#pragma option BLOOM
#pragma option DITHER

#include "shaders/lib/grade.glsl"

layout(location = 0) in vec2 uv;

layout(location = 0) out vec4 display;

// Up to half a step of noise, which breaks up the bands that 8 bits leave in a dark sky.
vec3 dither(vec3 colour) {
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548777, 0.5698403))) - 0.5;
    vec3 srgbStep = max(2.2 * sqrt(colour), 1.0 / 12.92) / 255.0;
    return colour + 0.9 * noise * srgbStep;
}

void main() {
    vec3 radiance = min(texelFetch(sourceImage, ivec2(gl_FragCoord.xy), 0).rgb, kBrightest);
#ifdef BLOOM
    radiance = mix(radiance, textureLod(secondImage, uv, 0.0).rgb, grading.bloom);
#endif
    vec3 colour = grade(radiance);
    // Alpha is spare, and carries perceived brightness to the FXAA pass.
    display.a = sqrt(luminance(colour));
#ifdef DITHER
    colour = dither(colour);
#endif
    display.rgb = colour;
}
