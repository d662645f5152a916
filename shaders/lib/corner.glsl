// What the vertex stage knows of a vertex, and hands on.

struct Corner {
    vec3 position;  // In world space, as are the normal and tangent.
    vec3 normal;
    vec4 uvs;  // Both sets.
    vec4 tangent;
    vec4 colour;
    vec4 tint;      // w: the node's scale.
    vec3 local;     // The position as the mesh stores it.
    vec3 movement;  // Since the last frame, if TAA needs it.
};
