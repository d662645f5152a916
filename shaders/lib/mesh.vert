// Places one instance of a mesh, for every pass that draws meshes.
#pragma option CLIP_PLANE

#include "shaders/lib/view.h"

layout(location = kPositionLocation) in vec3 inPosition;
layout(location = kNormalLocation) in vec3 inNormal;
layout(location = kUvLocation) in vec2 inUv;
layout(location = kTangentLocation) in vec4 inTangent;
layout(location = kColourLocation) in vec4 inColour;
layout(location = kInstanceLocation) in mat3x4 worldFromModelRows;
layout(location = kInstanceLocation + 3) in vec4 inTint;

// The linker removes whichever of these the fragment shader's variant leaves unread.
layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec2 uv;
layout(location = 3) out vec4 tangent;
layout(location = 4) out vec4 colour;
layout(location = 5) flat out vec3 tint;

void main() {
    position = vec4(inPosition, 1.0) * worldFromModelRows;
    gl_Position = view.clipFromWorld * vec4(position, 1.0);
#ifdef CLIP_PLANE
    gl_ClipDistance[0] = dot(view.clipPlane, vec4(position, 1.0));
#endif

    // Normals need the inverse transpose, or stretching a model would tilt them the wrong way.
    // The cofactors are that matrix times the determinant, whose size normalising removes.
    mat3 axes = transpose(mat3(worldFromModelRows));
    mat3 cofactors = mat3(cross(axes[1], axes[2]), cross(axes[2], axes[0]), cross(axes[0], axes[1]));
    float handedness = dot(axes[0], cofactors[0]) < 0.0 ? -1.0 : 1.0;
    normal = normalize(cofactors * inNormal) * handedness;
    tangent = vec4(normalize(axes * inTangent.xyz), inTangent.w * handedness);

    uv = inUv;
    colour = inColour;
    tint = inTint.rgb;
}
