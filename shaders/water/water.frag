// Water over the finished opaque picture: what is beneath, dimmed by the depth, and what is
// mirrored. scenes/nodes/Water.cpp fills in the parameters.

#pragma flag MIRROR

#include "shaders/lib/lighting.glsl"
#include "shaders/lib/material.glsl"
#include "shaders/lib/noise.glsl"

layout(location = 0) out vec4 radiance;

// Octaves of drifting noise. Those finer than a pixel are left out, and count as roughness instead.
vec3 waveNormal(vec3 up, inout float roughness) {
    vec3 waves = material.parameters[1].xyz;  // Steepness, length and speed.
    vec2 point = position.xz / waves.y;
    vec2 drift = vec2(0.8, 0.6) * view.time * waves.z / waves.y;
    float footprint = length(fwidth(point));
    mat2 turn = mat2(1.0);
    vec2 slope = vec2(0.0);
    for (int i = 0; i < 5; ++i) {
        float seen = 1.0 - smoothstep(0.3, 1.0, footprint);
        slope += noiseWithSlope(turn * point + drift).yz * turn / length(turn[0]) * seen;
        roughness += 0.25 * waves.x * (1.0 - seen);
        turn = kNextOctave * turn;
        drift *= -1.4;
        footprint *= 2.06;
    }
    return normalize(up - 0.4 * waves.x * vec3(slope.x, 0.0, slope.y) * up.y);
}

vec3 bedAt(vec2 uv) {
    return worldPosition(uv * view.size, max(depthAt(uv), 1e-9));
}

void main() {
    float alpha;
    Surface surface = readSurface(alpha);
    noteInstance(instanceNumber);
    vec3 up = surface.normal;
    surface.normal = waveNormal(up, surface.roughness);
    Shading shading = beginShading(surface);

    vec2 uv = gl_FragCoord.xy / view.size;
    float shore = material.parameters[0].w;
    float depth = abs(dot(position - bedAt(uv), up));
    vec2 ripple =
        (surface.normal - up) * mat2x3(view.worldFromView[0].xyz, -view.worldFromView[2].xyz);
    ripple *= min(depth / (4.0 * shore), 1.0);

    // A ripple must not fetch something that stands in front of the water.
    vec2 bent = uv + 0.1 * ripple;
    if (depthAt(bent) > gl_FragCoord.z) bent = uv;
    vec3 otherEnd = gl_FrontFacing ? bedAt(bent) : view.worldFromView[3].xyz;
    vec3 kept = exp(-material.parameters[0].rgb * distance(position, otherEnd));

    Reflected direct = directLight(shading, gl_FragCoord.xy);
    vec3 light =
        direct.diffuse + (AMBIENT ? blurredSky(up, 1.0) * lights.ambientBrightness : vec3(0.0));
    vec3 beneath = mix(surface.albedo * light, textureLod(sourceImage, bent, 0.0).rgb, kept);

    // The mirror's camera is the viewer's, reflected, which leaves left and right to be swapped
    // back.
    vec3 mirrored = vec3(0.0);
    if (MIRROR) {
        mirrored =
            textureLod(secondImage, vec2(1.0 - uv.x, uv.y) + vec2(0.15, 0.35) * ripple, 0.0).rgb;
    } else if (AMBIENT) {
        mirrored = skyReflection(shading, surface.roughness) * view.skyBrightness;
    }
    const float kWaterF0 = 0.02;
    float fresnel = mix(kWaterF0, 1.0, grazing(clamp(shading.nv, 0.0, 1.0)));
    vec3 water = mix(beneath, mirrored, fresnel) + direct.specular;
    // Diffuse light is part of what is beneath, and of the foam.
    noteWeights(vec3(0.0), vec3(1.0));
    notePart(kPartSeenThrough, beneath * (1.0 - fresnel));
    notePart(kPartReflection, mirrored * fresnel);

    // Foam laps in lines that follow the shore.
    float lace = fractalNoise(position.xz * 1.5 / shore * 0.3 + 0.1 * view.time, 3);
    float lapping = sin(3.0 * depth / shore + 1.2 * view.time + 6.0 * lace);
    float foam = smoothstep(0.35, 0.9, (0.75 + 0.3 * lapping + lace) * exp(-0.45 * depth / shore));
    foam *= material.parameters[1].w;
    water = mix(water, 0.8 * light, foam);
    noteWeight(1.0 - foam);
    notePart(kPartFoam, 0.8 * light * foam);

    vec3 dry = texelFetch(sourceImage, ivec2(gl_FragCoord.xy), 0).rgb;
    float wet = smoothstep(0.0, shore, depth);
    radiance = vec4(min(mix(dry, water, wet), kBrightest), 1.0);
    noteWeight(wet);
    noteBlend(vec3(1.0 - wet));
}
