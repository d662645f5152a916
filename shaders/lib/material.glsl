// Turns the current material and what lib/mesh.vert hands over into a Surface.
#pragma option NORMAL_MAP
#pragma option ROUGHNESS_MAP
#pragma option SPECULAR_MAP
#pragma option OCCLUSION_MAP
#pragma option EMISSION_MAP

#include "shaders/lib/base_colour.glsl"
#include "shaders/lib/colour.glsl"
#include "shaders/lib/surface.glsl"

layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 3) in vec4 tangent;

vec3 readNormal() {
    vec3 bent = normal;
#ifdef NORMAL_MAP
    vec3 local = readMap(normalMap, normalMapUnit).xyz * 2.0 - 1.0;
    vec3 bitangent = cross(normal, tangent.xyz) * tangent.w;
    bent = (tangent.xyz * local.x + bitangent * local.y) * material.normalScale + normal * local.z;
#endif
    // The comparison is false for NaN too, so a degenerate normal cannot poison the frame.
    float lengthSquared = dot(bent, bent);
    bent = lengthSquared > 1e-12 ? bent * inversesqrt(lengthSquared) : vec3(0.0, 1.0, 0.0);
    return gl_FrontFacing ? bent : -bent;
}

Surface readSurface(vec3 baseColour) {
    Surface surface = Surface(position, readNormal(), clamp(baseColour, 0.0, 1.0), material.metallic,
                              material.roughness, material.specular, 1.0, material.emission.rgb);
#ifdef ROUGHNESS_MAP
    vec4 packedMap = readMap(roughnessMap, roughnessMapUnit);
    surface.roughness *= packedMap.g;
    surface.metallic *= packedMap.b;
#endif
#ifdef SPECULAR_MAP
    surface.specular *= readMap(specularMap, specularMapUnit).a;
#endif
#ifdef OCCLUSION_MAP
    surface.occlusion = mix(1.0, readMap(occlusionMap, occlusionMapUnit).r, material.occlusionStrength);
#endif
#ifdef EMISSION_MAP
    surface.emission *= readMap(emissionMap, emissionMapUnit).rgb;
#endif
#ifdef VERTEX_COLOUR
    surface.emission *= tint;
#endif
    if (material.emission.w > 0.0) {
        surface.emission = baseColour;
        surface.albedo = vec3(0.0);
        surface.metallic = surface.specular = 0.0;
    }
    surface.emission = min(surface.emission, kBrightest);
    return surface;
}
