// A material's own vertex shader takes the place of this file. It returns how far to move a vertex,
// in world space. It is given the time so that it can be asked about the last frame too.
vec3 offsetVertex(Corner corner, float time) {
    return vec3(0.0);
}
