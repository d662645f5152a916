// Lays fog over the opaque picture. Whatever is drawn later works out its own.

#include "shaders/lib/fog.glsl"
#include "shaders/lib/notes.glsl"

layout(location = 0) out vec4 radiance;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(depthTarget, texel, 0).r;
    vec4 fog;
    if (depth > 0.0) {
        fog = fogUpTo(worldPosition(gl_FragCoord.xy, depth));
    } else {
        float far = 1000.0 / view.fog.w;
        vec3 ray = rayThrough(gl_FragCoord.xy);
        fog = fogAlong(worldPosition(gl_FragCoord.xy, 1.0) + ray * far, ray, far, 0.0);
    }
    radiance = vec4(texelFetch(sourceImage, texel, 0).rgb * fog.a + fog.rgb, 1.0);
    notePart(kPartFog, fog.rgb);
    noteBlend(vec3(fog.a));
}
