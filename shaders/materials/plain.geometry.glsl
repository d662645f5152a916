// A material's own geometry shader takes the place of this file.
void shapeTriangle(Corner corners[3]) {
    emitTriangle(corners);
}
