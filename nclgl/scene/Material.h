#pragma once

#include <array>
#include <memory>
#include <string>

#include "nclgl/Maths.h"
#include "nclgl/Serial.h"
#include "nclgl/assets/Image.h"

namespace orrery {

struct Sampling {
    enum class Wrap { Repeat, Clamp, Mirror };

    Wrap wrapU = Wrap::Repeat;
    Wrap wrapV = Wrap::Repeat;
    bool smooth = true;  ///< False shows texels as squares when magnified.
    bool mipmapped = true;

    bool operator==(const Sampling&) const = default;
};

struct TextureMap {
    ImagePtr image{};
    Sampling sampling{};
    bool usesSecondUvs = false;
    glm::mat3x2 imageFromUv{1.0f};  ///< Moves, turns and scales this map alone.
};

enum class AlphaMode { Opaque, CutOut, Blend };

/// glTF's metallic-roughness material. Colours are linear, and a map multiplies its factor.
struct Material {
    std::string name{};
    glm::vec3 baseColour{0.8f};
    float metallic = 0.0f;
    float roughness = 0.5f;
    /// Scales a non-metal's reflection; 0 leaves a Lambertian surface.
    float specular = 1.0f;
    glm::vec3 emission{0.0f};  ///< In cd/m². It lights nothing else.

    AlphaMode alphaMode = AlphaMode::Opaque;
    float alpha = 1.0f;  ///< How much of a pixel the surface covers, as gauze does.
    float alphaCutOff = 0.5f;
    /// How much light passes straight through, tinted by the base colour, as through thin glass.
    /// Unlike alpha it leaves reflections at full strength.
    float transmission = 0.0f;
    bool doubleSided = false;
    bool unlit = false;  ///< It shows its base colour, as cd/m², whatever the light.

    TextureMap baseColourMap{};    ///< sRGB, with alpha.
    TextureMap normalMap{};        ///< Tangent space, with green up the image.
    TextureMap roughnessMap{};     ///< Roughness in green, metallic in blue.
    TextureMap specularMap{};      ///< In alpha.
    TextureMap occlusionMap{};     ///< In red; it dims ambient light only.
    TextureMap emissionMap{};      ///< sRGB.
    TextureMap transmissionMap{};  ///< In red.
    float normalScale = 1.0f;
    float occlusionStrength = 1.0f;
    glm::vec2 uvScale{1.0f};  ///< How many times the maps repeat.

    Serial serial{};

    /// Transparent materials are drawn forward, after the G-buffer has been lit.
    bool IsTransparent() const { return alphaMode == AlphaMode::Blend || transmission > 0.0f; }

    bool Glows() const { return unlit || emission != glm::vec3(0.0f); }

    std::array<const TextureMap*, 7> Maps() const {
        return {&baseColourMap, &normalMap,   &roughnessMap,   &specularMap,
                &occlusionMap,  &emissionMap, &transmissionMap};
    }

    /// Unlike a mesh, a material may be changed while it is in use.
    static std::shared_ptr<Material> Create(Material material) {
        return std::make_shared<Material>(std::move(material));
    }
};

using MaterialPtr = std::shared_ptr<Material>;

}  // namespace orrery
