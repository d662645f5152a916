// Places one instance of a mesh, for every pass that draws meshes.
#pragma option CLIP_PLANE

#include "shaders/lib/deform.glsl"
#include "shaders/lib/view.h"

layout(location = kPositionLocation) in vec3 inPosition;
layout(location = kNormalLocation) in vec3 inNormal;
layout(location = kUvLocation) in vec2 inUv;
layout(location = kSecondUvLocation) in vec2 inSecondUv;
layout(location = kTangentLocation) in vec4 inTangent;
layout(location = kColourLocation) in vec4 inColour;
layout(location = kInstanceLocation) in mat3x4 worldFromModelRows;
layout(location = kInstanceLocation + 3) in vec4 inTint;  // w: where its pose starts in poseData.

// The linker removes whichever of these the fragment shader's variant leaves unread.
layout(location = 0) out vec3 position;
layout(location = 1) out vec3 normal;
layout(location = 2) out vec4 uvs;
layout(location = 3) out vec4 tangent;
layout(location = 4) out vec4 colour;
layout(location = 5) flat out vec3 tint;

void main() {
    Vertex vertex = deform(Vertex(inPosition, inNormal, inTangent.xyz), int(inTint.w));
    position = vec4(vertex.position, 1.0) * worldFromModelRows;
    gl_Position = view.clipFromWorld * vec4(position, 1.0);
#ifdef CLIP_PLANE
    gl_ClipDistance[0] = dot(view.clipPlane, vec4(position, 1.0));
#endif

    mat3 axes = transpose(mat3(worldFromModelRows));
    normal = normalize(transformNormal(axes, vertex.normal));
    tangent = vec4(normalize(axes * vertex.tangent), inTangent.w * sign(determinant(axes)));

    uvs = vec4(inUv, inSecondUv);
    colour = inColour;
    tint = inTint.rgb;
}
