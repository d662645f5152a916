// Draws every triangle twice. parameters[0]: where the second copy is, from the first.

void shapeTriangle(Corner corners[3]) {
    emitTriangle(corners);
    for (int i = 0; i < 3; ++i) corners[i].position += material.parameters[0].xyz;
    emitTriangle(corners);
}
