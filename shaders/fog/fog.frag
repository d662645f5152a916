// Lays fog over the opaque picture. Whatever is drawn later works out its own.

#include "shaders/lib/fog.glsl"
#include "shaders/lib/notes.glsl"

layout(location = 0) out vec4 radiance;

void main() {
    ivec2 texel = ivec2(gl_FragCoord.xy);
    float depth = texelFetch(depthTarget, texel, 0).r;
    vec3 end = worldPosition(gl_FragCoord.xy, depth > 0.0 ? depth : 1.0);
    vec3 ray = rayThrough(gl_FragCoord.xy);
    // The sky has only the ground fog before it, as far as that goes.
    float span = depth > 0.0 ? spanUpTo(end) : 1000.0 / view.fog.w;
    vec4 fog =
        fogAlong(depth > 0.0 ? end : end + ray * span, ray, span, depth > 0.0 ? view.fog.x : 0.0);
    radiance = vec4(texelFetch(sourceImage, texel, 0).rgb * fog.a + fog.rgb, 1.0);
    notePart(kPartFog, fog.rgb);
    noteBlend(vec3(fog.a));
}
