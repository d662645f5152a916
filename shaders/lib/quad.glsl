// A list of quads is drawn as six vertices each, with no vertex buffer.

int quadIndex() {
    return gl_VertexID / 6;
}

// From (-1, -1) to (1, 1).
vec2 quadCorner() {
    int vertex = gl_VertexID % 6;
    int corner = vertex < 3 ? vertex : vertex - 2;
    return vec2(corner & 1, corner >> 1) * 2.0 - 1.0;
}
