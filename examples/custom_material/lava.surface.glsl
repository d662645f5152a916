// Cracks lie where a sum of warped waves crosses zero.
void shadeSurface(inout Surface surface, inout float alpha) {
    vec3 point = 3.0 * local;
    for (float scale = 1.0; scale < 12.0; scale *= 2.1) {
        point += 0.6 * sin(scale * point.yzx + 0.2 * view.time) / scale;
    }
    float crack = exp(-9.0 * abs(dot(sin(point), cos(point.zxy))));
    surface.albedo *= 1.0 - crack;
    surface.emission = material.parameters[0].rgb * crack * crack;
}
