#include "nclgl/assets/GltfMaterial.h"

#include <tiny_gltf.h>

#include "nclgl/assets/GltfAccessor.h"

namespace orrery::gltf {
namespace {

Sampling::Wrap ReadWrap(int wrap) {
    if (wrap == TINYGLTF_TEXTURE_WRAP_CLAMP_TO_EDGE) return Sampling::Wrap::Clamp;
    if (wrap == TINYGLTF_TEXTURE_WRAP_MIRRORED_REPEAT) return Sampling::Wrap::Mirror;
    return Sampling::Wrap::Repeat;
}

TextureMap ReadMap(const tinygltf::Model& file, int index, const std::filesystem::path& path,
                   Companions& companions) {
    if (index < 0) return {};
    const tinygltf::Texture& texture = Element(file.textures, index, "texture");
    if (texture.source < 0) return {};

    TextureMap map;
    const tinygltf::Image& image = Element(file.images, texture.source, "image");
    if (image.image.empty()) {
        map.image = companions.LoadImage(path, image.uri);
    } else {
        const std::string name = image.uri.empty()
                                     ? fmt::format("{}: image {}", path.string(), texture.source)
                                     : (path.parent_path() / image.uri).string();
        map.image = companions.DecodeImage(
            name, {reinterpret_cast<const char*>(image.image.data()), image.image.size()});
    }
    if (texture.sampler >= 0) {
        const tinygltf::Sampler& sampler = Element(file.samplers, texture.sampler, "sampler");
        map.sampling = {ReadWrap(sampler.wrapS), ReadWrap(sampler.wrapT),
                        sampler.magFilter != TINYGLTF_TEXTURE_FILTER_NEAREST};
    }
    return map;
}

/// Follows `keys` into a material's extension.
float ExtensionNumber(const tinygltf::Material& material, const std::string& extension,
                      std::initializer_list<const char*> keys, float otherwise) {
    const auto found = material.extensions.find(extension);
    if (found == material.extensions.end()) return otherwise;
    const tinygltf::Value* value = &found->second;
    for (const char* key : keys) {
        if (!value->Has(key)) return otherwise;
        value = &value->Get(key);
    }
    return value->IsNumber() ? static_cast<float>(value->GetNumberAsDouble()) : otherwise;
}

glm::vec3 ReadColour(const std::vector<double>& rgb) {
    return {Element(rgb, 0, "channel"), Element(rgb, 1, "channel"), Element(rgb, 2, "channel")};
}

}  // namespace

Material ReadMaterial(const tinygltf::Model& file, int index, const std::filesystem::path& path,
                      Companions& companions) {
    if (index < 0) {
        return {
            .name = "default", .baseColour = glm::vec3(1.0f), .metallic = 1.0f, .roughness = 1.0f};
    }
    const tinygltf::Material& source = Element(file.materials, index, "material");
    const tinygltf::PbrMetallicRoughness& pbr = source.pbrMetallicRoughness;
    const auto map = [&](int texture) { return ReadMap(file, texture, path, companions); };
    const auto extensionMap = [&](const char* extension, const char* key) {
        return map(static_cast<int>(ExtensionNumber(source, extension, {key, "index"}, -1.0f)));
    };

    Material material{
        .name = source.name.empty() ? fmt::format("material {}", index) : source.name,
        .baseColour = ReadColour(pbr.baseColorFactor),
        .metallic = static_cast<float>(pbr.metallicFactor),
        .roughness = static_cast<float>(pbr.roughnessFactor),
        .specular = ExtensionNumber(source, "KHR_materials_specular", {"specularFactor"}, 1.0f),
        .emission =
            ReadColour(source.emissiveFactor) *
            ExtensionNumber(source, "KHR_materials_emissive_strength", {"emissiveStrength"}, 1.0f),
        .alphaMode = source.alphaMode == "BLEND"  ? AlphaMode::Blend
                     : source.alphaMode == "MASK" ? AlphaMode::CutOut
                                                  : AlphaMode::Opaque,
        .alpha = static_cast<float>(Element(pbr.baseColorFactor, 3, "channel")),
        .alphaCutOff = static_cast<float>(source.alphaCutoff),
        .transmission =
            ExtensionNumber(source, "KHR_materials_transmission", {"transmissionFactor"}, 0.0f),
        .doubleSided = source.doubleSided,
        .baseColourMap = map(pbr.baseColorTexture.index),
        .normalMap = map(source.normalTexture.index),
        .roughnessMap = map(pbr.metallicRoughnessTexture.index),
        .specularMap = extensionMap("KHR_materials_specular", "specularTexture"),
        .occlusionMap = map(source.occlusionTexture.index),
        .emissionMap = map(source.emissiveTexture.index),
        .transmissionMap = extensionMap("KHR_materials_transmission", "transmissionTexture"),
        .normalScale = static_cast<float>(source.normalTexture.scale),
        .occlusionStrength = static_cast<float>(source.occlusionTexture.strength)};

    // Factors are usually 1 beside a map, which would make a lost map white, glowing or metal.
    if (pbr.baseColorTexture.index >= 0 && !material.baseColourMap.image)
        material.baseColour *= 0.5f;
    if (source.emissiveTexture.index >= 0 && !material.emissionMap.image) material.emission *= 0.0f;
    if (pbr.metallicRoughnessTexture.index >= 0 && !material.roughnessMap.image)
        material.metallic = 0.0f;
    return material;
}

}  // namespace orrery::gltf
