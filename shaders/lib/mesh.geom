// Hands each triangle to a material's own shapeTriangle. Other materials have no geometry stage.

#include "shaders/lib/maps.glsl"
#include "shaders/lib/write_corner.glsl"

layout(triangles) in;
layout(triangle_strip, max_vertices = 18) out;

layout(location = 0) in vec3 inPosition[];
layout(location = 1) in vec3 inNormal[];
layout(location = 2) in vec4 inUvs[];
layout(location = 3) in vec4 inTangent[];
layout(location = 4) in vec4 inColour[];
layout(location = 5) flat in vec4 inTint[];
layout(location = 6) in vec3 inLocal[];
layout(location = 7) in vec3 inMovement[];
layout(location = 8) flat in int inInstance[];

// May be called up to six times.
void emitTriangle(Corner corners[3]) {
    for (int i = 0; i < 3; ++i) {
        writeCorner(corners[i]);
        instanceNumber = inInstance[0];
        gl_PrimitiveID = gl_PrimitiveIDIn;
        EmitVertex();
    }
    EndPrimitive();
}

#include "shaders/materials/plain.geometry.glsl"

void main() {
    Corner corners[3];
    for (int i = 0; i < 3; ++i) {
        corners[i] = Corner(inPosition[i], inNormal[i], inUvs[i], inTangent[i], inColour[i],
                            inTint[i], inLocal[i], inMovement[i]);
    }
    shapeTriangle(corners);
}
