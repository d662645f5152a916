// One triangle that covers the screen. It lies on the far plane, so a depth test can pick out
// either the surfaces or the sky.

layout(location = 0) out vec2 uv;

void main() {
    uv = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(uv * 2.0 - 1.0, 0.0, 1.0);
}
