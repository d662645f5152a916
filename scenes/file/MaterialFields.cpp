#include "scenes/file/MaterialFields.h"

#include "nclgl/assets/Companions.h"

namespace orrery {
namespace {

void ReadFactors(Fields& fields, Material& material) {
    fields.Number("metallic", material.metallic, Fields::kShare, "1 for a metal");
    fields.Number("roughness", material.roughness, Fields::kShare, "0 is a mirror finish");
    fields.Number("specular", material.specular, Fields::kShare, "Scales a non-metal's reflection");
    fields.Colour("emission", material.emission, "Its glow in cd/m², which lights nothing else");
    if (fields.Number("alpha", material.alpha, Fields::kShare, "How much of a pixel it covers"))
        material.alphaMode = AlphaMode::Blend;
    fields.Choice("alpha_mode", material.alphaMode, {"opaque", "cut_out", "blend"},
                  "Giving `alpha` makes it `blend`");
    fields.Number("alpha_cut_off", material.alphaCutOff, Fields::kShare,
                  "Below this a cut-out is not drawn");
    fields.Number("transmission", material.transmission, Fields::kShare,
                  "How much light passes through, as through glass");
    fields.Toggle("double_sided", material.doubleSided, "Draw back faces too");
    fields.Toggle("unlit", material.unlit, "Show the colour whatever the light");
    fields.Number("normal_scale", material.normalScale, Fields::kAny,
                  "The strength of the normal map");
    fields.Vector("repeat", material.uvScale, Fields::kAny, "How many times the maps repeat");
}

}  // namespace

Material ReadMaterial(Fields& fields, std::vector<std::string>& warnings) {
    Material material{.name = fields.Source().key};
    const bool hasColour =
        fields.Colour("colour", material.baseColour, "The base colour; 1 if it has a map");
    ReadFactors(fields, material);

    std::vector<std::pair<TextureMap*, std::filesystem::path>> maps;
    const auto map = [&](const char* key, TextureMap& target, const char* help) {
        std::filesystem::path file;
        if (!fields.File(key, file, help)) return false;
        maps.emplace_back(&target, std::filesystem::absolute(file));
        return true;
    };
    // A map multiplies its factor, so one given alone must not be dimmed by the default.
    const auto lacks = [&fields](const char* key) { return !fields.Source().Find(key); };
    if (map("colour_map", material.baseColourMap, "sRGB, with alpha") && !hasColour)
        material.baseColour = glm::vec3(1.0f);
    map("normal_map", material.normalMap, "Tangent space, with green up the image");
    if (map("roughness_map", material.roughnessMap, "Roughness in green and metallic in blue") &&
        lacks("roughness"))
        material.roughness = 1.0f;
    map("specular_map", material.specularMap, "In alpha");
    map("occlusion_map", material.occlusionMap, "In red");
    if (map("emission_map", material.emissionMap, "sRGB") && lacks("emission"))
        material.emission = glm::vec3(1.0f);
    bool smooth = true;
    fields.Toggle("smooth", smooth, "False shows texels as squares");
    fields.Finish();

    Companions companions(warnings);
    companions.WithImages([&] {
        for (const auto& [target, file] : maps) {
            *target = {companions.LoadImage(fields.Path(), file), {.smooth = smooth}};
        }
    });
    return material;
}

}  // namespace orrery
