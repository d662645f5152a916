// Morphing and skinning. Each instance has its own pose in poseData, so a crowd that shares a mesh
// is still one draw call. nclgl/scene/Deformation.h has the layout, and the same sums in C++.
#pragma option MORPHED
#pragma option SKINNED

#include "shaders/lib/bindings.h"

layout(location = kJointsLocation) in vec4 inJoints;
layout(location = kWeightsLocation) in vec4 inWeights;

struct Vertex {
    vec3 position;
    vec3 normal;
    vec3 tangent;
};

// Normals need the inverse transpose, or stretching a model would tilt them the wrong way. The
// cofactors are that matrix times the determinant, whose size normalising will remove.
vec3 transformNormal(mat3 axes, vec3 normal) {
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    return cofactors * normal * (dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0);
}

mat3x4 jointRows(int firstJoint, float joint) {
    int first = firstJoint + 3 * int(joint);
    return mat3x4(texelFetch(poseData, first), texelFetch(poseData, first + 1),
                  texelFetch(poseData, first + 2));
}

Vertex deform(Vertex vertex, int pose) {
#if defined(MORPHED) || defined(SKINNED)
    ivec2 header = ivec2(texelFetch(poseData, pose));
#endif
#ifdef MORPHED
    for (int i = 1; i <= header.y; ++i) {
        vec3 morph = texelFetch(poseData, pose + i).xyz;
        int first = 2 * (int(morph.x) * int(morph.y) + gl_VertexID);
        vertex.position += morph.z * texelFetch(morphData, first).xyz;
        vertex.normal += morph.z * texelFetch(morphData, first + 1).xyz;
    }
#endif
#ifdef SKINNED
    mat3x4 rows = mat3x4(0.0);
    for (int i = 0; i < 4; ++i) rows += inWeights[i] * jointRows(header.x, inJoints[i]);
    mat3 axes = transpose(mat3(rows));
    vertex = Vertex(vec4(vertex.position, 1.0) * rows, transformNormal(axes, vertex.normal),
                    axes * vertex.tangent);
#endif
    return vertex;
}
