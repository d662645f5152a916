#include "nclgl/assets/AssimpMaterial.h"

#include <assimp/scene.h>

#include "nclgl/Error.h"
#include "nclgl/assets/Companions.h"
#include "nclgl/assets/PhongMaterial.h"

namespace orrery {
namespace {

class MaterialReader {
public:
    MaterialReader(const aiScene& scene, const std::filesystem::path& file, Model& model)
        : scene_(scene), file_(file), companions_(model.warnings) {}

    std::vector<MaterialPtr> ReadAll() {
        std::vector<MaterialPtr> materials(scene_.mNumMaterials);
        companions_.WithImages([&] {
            for (std::size_t i = 0; i < materials.size(); ++i)
                materials[i] = Material::Create(Read(*scene_.mMaterials[i]));
        });
        return materials;
    }
    std::size_t ImageCount() const { return companions_.ImageCount() + uncompressed_.size(); }

private:
    Material Read(const aiMaterial& source) {
        const auto colour = [&source](const char* key, unsigned type,
                                      unsigned index) -> std::optional<glm::vec3> {
            aiColor3D value;
            if (source.Get(key, type, index, value) != AI_SUCCESS) return std::nullopt;
            return glm::vec3(value.r, value.g, value.b);
        };
        const auto number = [&source](const char* key, unsigned type,
                                      unsigned index) -> std::optional<float> {
            float value = 0.0f;
            const bool given = source.Get(key, type, index, value) == AI_SUCCESS && value > 0.0f;
            return given ? std::optional(value) : std::nullopt;
        };
        PhongMaterial phong;
        phong.name = source.GetName().C_Str();
        phong.diffuse = colour(AI_MATKEY_COLOR_DIFFUSE);
        phong.specular = colour(AI_MATKEY_COLOR_SPECULAR);
        phong.emission = colour(AI_MATKEY_COLOR_EMISSIVE);
        phong.exponent = number(AI_MATKEY_SHININESS);
        phong.metallic = number(AI_MATKEY_METALLIC_FACTOR);
        // Exporters disagree on which way opacity runs, so 0 is taken for opaque.
        phong.opacity = number(AI_MATKEY_OPACITY).value_or(1.0f);
        phong.diffuseMap = Map(source, {aiTextureType_BASE_COLOR, aiTextureType_DIFFUSE});
        phong.specularMap = Map(source, {aiTextureType_SPECULAR});
        phong.emissionMap = Map(source, {aiTextureType_EMISSION_COLOR, aiTextureType_EMISSIVE});
        phong.roughnessMap = Map(source, {aiTextureType_DIFFUSE_ROUGHNESS});
        phong.metallicMap = Map(source, {aiTextureType_METALNESS});
        phong.opacityMap = Map(source, {aiTextureType_OPACITY});
        phong.bumpMap =
            Map(source, {aiTextureType_NORMAL_CAMERA, aiTextureType_NORMALS, aiTextureType_HEIGHT});
        // In these formats a map takes the colour's place, rather than multiplying it.
        if (phong.diffuseMap.image) phong.diffuse.reset();
        return phong.ToPbr();
    }

    /// The first of `types` that the material has.
    TextureMap Map(const aiMaterial& source, std::initializer_list<aiTextureType> types) {
        for (const aiTextureType type : types) {
            aiString name;
            unsigned uvSet = 0;
            std::array<aiTextureMapMode, 3> modes{};
            if (source.GetTexture(type, 0, &name, nullptr, &uvSet, nullptr, nullptr,
                                  modes.data()) != AI_SUCCESS ||
                name.length == 0) {
                continue;
            }
            const auto wrap = [](aiTextureMapMode mode) {
                if (mode == aiTextureMapMode_Mirror) return Sampling::Wrap::Mirror;
                return mode == aiTextureMapMode_Clamp ? Sampling::Wrap::Clamp
                                                      : Sampling::Wrap::Repeat;
            };
            return {ReadImage(name.C_Str()), {wrap(modes[0]), wrap(modes[1])}, uvSet == 1};
        }
        return {};
    }

    ImagePtr ReadImage(const std::string& name) {
        const aiTexture* const embedded = scene_.GetEmbeddedTexture(name.c_str());
        if (!embedded) return companions_.LoadImage(file_, name);
        const std::string label = fmt::format("{}: image {}", file_.string(), name);
        // A height of 0 means a whole image file, whose length is in the width.
        if (embedded->mHeight == 0) {
            return companions_.DecodeImage(
                label, {reinterpret_cast<const char*>(embedded->pcData), embedded->mWidth});
        }
        ImagePtr& image = uncompressed_[embedded];
        if (!image) {
            Image pixels({embedded->mWidth, embedded->mHeight});
            pixels.name = label;
            const aiTexel* texel = embedded->pcData;
            for (Rgba8& pixel : pixels.pixels) {
                pixel = {texel->r, texel->g, texel->b, texel->a};
                ++texel;
            }
            image = std::make_shared<const Image>(std::move(pixels));
        }
        return image;
    }

    const aiScene& scene_;
    const std::filesystem::path& file_;
    Companions companions_;
    std::map<const aiTexture*, ImagePtr> uncompressed_;
};

}  // namespace

std::vector<MaterialPtr> ReadAssimpMaterials(const aiScene& scene,
                                             const std::filesystem::path& file, Model& model) {
    MaterialReader reader(scene, file, model);
    std::vector<MaterialPtr> materials = reader.ReadAll();
    model.imageCount = reader.ImageCount();
    return materials;
}

}  // namespace orrery
