// All that lighting needs to know about a point. The G-buffer stores one for each pixel, and
// forward passes use one on the spot.
struct Surface {
    vec3 position;  // In world space, as is the normal.
    vec3 normal;
    vec3 albedo;
    float metallic;
    float roughness;
    float specular;
    float occlusion;
    vec3 emission;
    float coat;
    float toonBands;  // 0 for smooth shading.
    float outline;    // In pixels of a picture 720 high.
};
