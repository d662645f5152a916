#include "nclgl/assets/MtlFile.h"

#include <algorithm>
#include <set>
#include <sstream>

#include <tiny_obj_loader.h>
#include <glm/gtc/type_ptr.hpp>

#include "nclgl/assets/ImageTools.h"
#include "nclgl/assets/WavefrontText.h"

namespace orrery {
namespace {

/// Stands for a value that the file does not give, which tinyobjloader would report as zero.
constexpr std::string_view kUnset = "-1 -1 -1";

std::string CheckedCopy(const std::filesystem::path& file) {
    static const std::set<std::string_view> colours{"Kd", "Ks", "Ke"};
    static const std::set<std::string_view> numbers{"Ns", "d", "Tr", "Pr", "Pm", "illum"};
    WavefrontText text(file);
    while (text.Next()) {
        if (text.Keyword() == "newmtl") {
            text.Keep("newmtl", text.Words().empty() ? "unnamed" : text.Rest());
            for (const char* key : {"Kd", "Ks", "Ke", "Ns", "Pr", "Pm"}) text.Keep(key, kUnset);
        } else if (colours.contains(text.Keyword())) {
            const bool grey = text.Words().size() == 1;
            text.KeepNumbers(grey ? 1 : 3);
            if (grey) text.Keep(text.Keyword(), fmt::format("{0} {0} {0}", text.Rest()));
        } else if (numbers.contains(text.Keyword())) {
            text.KeepNumbers(1);
        } else {
            text.Keep(text.Keyword(), text.Rest());
        }
    }
    return text.TakeCopy();
}

float Largest(glm::vec3 colour) {
    return std::max({colour.r, colour.g, colour.b});
}

/// The roughness whose GGX highlight is as wide as Blinn-Phong's with this exponent.
float RoughnessFromExponent(float exponent) {
    return std::pow(2.0f / (exponent + 2.0f), 0.25f);
}

/// Builds a map the size of the larger source. A missing source reads as white.
template <class Mix>
ImagePtr Combine(const ImagePtr& first, const ImagePtr& second, const Mix& mix) {
    if (!first && !second) return nullptr;
    const Image white({1, 1}, Rgba8(255));
    const Image& a = first ? *first : white;
    const Image& b = second ? *second : white;
    Image combined = Image::Generate(glm::max(a.size, b.size), [&](glm::vec2 uv) {
        return ToBytes(mix(SampleNearest(a, uv), SampleNearest(b, uv)));
    });
    combined.name = (first ? a : b).name;
    return std::make_shared<const Image>(std::move(combined));
}

/// Exporters put both normal maps and height maps in the bump slot; only the latter are grey.
ImagePtr AsNormalMap(const ImagePtr& bump) {
    const auto isGrey = [](Rgba8 p) { return std::abs(p.r - p.b) + std::abs(p.g - p.b) < 16; };
    if (!bump || !std::ranges::all_of(bump->pixels, isGrey)) return bump;

    const float depthInPixels = static_cast<float>(bump->size.x) / 128.0f;
    Raster<float> heights = Raster<float>::Generate(
        bump->size, [&](glm::vec2 uv) { return SampleNearest(*bump, uv).g * depthInPixels; });
    heights.name = bump->name;
    return std::make_shared<const Image>(NormalsFromHeights(heights));
}

void AddOpacityMap(const ImagePtr& opacity, Material& material) {
    const bool inAlpha = std::ranges::any_of(opacity->pixels, [](Rgba8 p) { return p.a < 255; });
    ImagePtr& map = material.baseColourMap.image;
    map = Combine(map, opacity, [inAlpha](glm::vec4 colour, glm::vec4 mask) {
        return glm::vec4(glm::vec3(colour), inAlpha ? mask.a : mask.g);
    });
    // Leaves are all or nothing but for their edges; a map that is often in between is a veil.
    const auto partial =
        std::ranges::count_if(map->pixels, [](Rgba8 p) { return p.a > 25 && p.a < 230; });
    if (material.alphaMode == AlphaMode::Opaque) {
        material.alphaMode =
            partial * 4 > std::ssize(map->pixels) ? AlphaMode::Blend : AlphaMode::CutOut;
    }
}

void AddMaps(const tinyobj::material_t& mtl,
             const std::function<ImagePtr(const std::string&)>& load, Material& material) {
    const tinyobj::texture_option_t& options = mtl.diffuse_texopt;
    const auto wrap = options.clamp ? Sampling::Wrap::Clamp : Sampling::Wrap::Repeat;
    material.baseColourMap = {load(mtl.diffuse_texname), {wrap, wrap}};
    material.uvScale = glm::make_vec2(options.scale);
    material.emissionMap.image = load(mtl.emissive_texname);

    const bool hasNormals = !mtl.normal_texname.empty();
    material.normalMap.image =
        AsNormalMap(load(hasNormals ? mtl.normal_texname : mtl.bump_texname));
    material.normalScale = (hasNormals ? mtl.normal_texopt : mtl.bump_texopt).bump_multiplier;

    material.specularMap.image =
        Combine(load(mtl.specular_texname), nullptr, [](glm::vec4 specular, glm::vec4) {
            return glm::vec4(1.0f, 1.0f, 1.0f, Largest(specular));
        });

    const ImagePtr roughness = load(mtl.roughness_texname);
    const ImagePtr metallic = load(mtl.metallic_texname);
    const ImagePtr exponent = roughness ? nullptr : load(mtl.specular_highlight_texname);
    const float fullExponent = mtl.shininess > 0.0f ? mtl.shininess : 1000.0f;
    material.roughnessMap.image =
        Combine(roughness ? roughness : exponent, metallic, [&](glm::vec4 rough, glm::vec4 metal) {
            const float value = exponent ? RoughnessFromExponent(rough.g * fullExponent) : rough.g;
            return glm::vec4(1.0f, value, metal.g, 1.0f);
        });
    if (roughness || exponent) material.roughness = 1.0f;
    if (metallic) material.metallic = 1.0f;

    if (const ImagePtr opacity = load(mtl.alpha_texname)) AddOpacityMap(opacity, material);
}

Material Convert(const tinyobj::material_t& mtl,
                 const std::function<ImagePtr(const std::string&)>& load) {
    Material material{.name = mtl.name, .alpha = std::clamp(mtl.dissolve, 0.0f, 1.0f)};
    if (material.alpha < 1.0f) material.alphaMode = AlphaMode::Blend;
    if (mtl.shininess >= 0.0f) material.roughness = RoughnessFromExponent(mtl.shininess);
    if (mtl.roughness >= 0.0f) material.roughness = mtl.roughness;
    material.metallic = std::max(mtl.metallic, 0.0f);
    // OBJ has no back faces, and its models are seldom closed or wound with care.
    material.doubleSided = true;
    AddMaps(mtl, load, material);

    // A map whose colour is missing or black would never be seen, which nobody means.
    const auto colourFor = [](const float* rgb, const TextureMap& map, glm::vec3 otherwise) {
        const glm::vec3 colour = glm::make_vec3(rgb);
        if (map.image && Largest(colour) <= 0.0f) return glm::vec3(1.0f);
        return Largest(colour) < 0.0f ? otherwise : colour;
    };
    material.baseColour = colourFor(mtl.diffuse, material.baseColourMap, material.baseColour);
    material.emission = colourFor(mtl.emission, material.emissionMap, glm::vec3(0.0f));
    // Exporters write Ks 0.5 for an ordinary non-metal.
    const glm::vec3 specular = colourFor(mtl.specular, material.specularMap, glm::vec3(0.5f));
    material.specular = std::min(2.0f * Largest(specular), 1.0f);

    // Some exporters give everything a ray-traced illumination model, so believe it only of a
    // material that has little else to show.
    if (Largest(material.baseColour) < 0.25f * Largest(specular)) {
        if (mtl.illum == 3 || mtl.illum == 5) {
            material.metallic = 1.0f;
            material.baseColour = specular;
        } else if (mtl.illum == 6 || mtl.illum == 7) {
            material.transmission = material.specular = 1.0f;
            material.baseColour = glm::vec3(0.95f);
        }
    }
    return material;
}

}  // namespace

void LoadMtl(const std::filesystem::path& file, Companions& companions, MaterialLibrary& library) {
    std::istringstream text(CheckedCopy(file));
    std::map<std::string, int> names;
    std::vector<tinyobj::material_t> materials;
    std::string ignored;
    tinyobj::LoadMtl(&names, &materials, &text, &ignored, &ignored);

    const auto load = [file, &companions](const std::string& name) {
        return name.empty() ? nullptr : companions.LoadImage(file, name);
    };
    for (const tinyobj::material_t& mtl : materials) {
        library.try_emplace(mtl.name, [mtl, load] { return Convert(mtl, load); });
    }
}

}  // namespace orrery
