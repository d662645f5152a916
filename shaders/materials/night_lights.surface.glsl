// Keeps a planet's emission map to the side that faces away from the sun.
// parameters[0]: the way to the sun, and in w whether it shines.
// parameters[1]: the colour of the land by starlight.

void shadeSurface(inout Surface surface, inout float alpha) {
    vec4 sun = material.parameters[0];
    float day = sun.w * smoothstep(-0.05, 0.25, dot(normalize(normal), sun.xyz));
    surface.emission =
        surface.emission * (1.0 - day) + material.parameters[1].rgb * (0.1 + surface.albedo);
}
