#include "scenes/nodes/Water.h"

#include "nclgl/geometry/Primitives.h"
#include "nclgl/scene/ParticleNode.h"
#include "scenes/nodes/Orbit.h"

namespace orrery {
namespace {

MeshPtr SheetFor(const WaterLook& look) {
    if (!look.round) return Mesh::Create(primitives::Plane(look.size));
    const std::array outline{glm::vec2(0.0f), glm::vec2(0.5f, 0.0f)};
    MeshData disc = primitives::Lathe("pool", outline, 64);
    for (glm::vec3& position : disc.positions)
        position *= glm::vec3(look.size.x, 1.0f, look.size.y);
    return Mesh::Create(std::move(disc));
}

MaterialPtr MaterialFor(const WaterLook& look) {
    // Alpha is for the minimap, which draws it as it does glass.
    auto water = Material::Create({.name = "water",
                                   .baseColour = look.deep,
                                   .roughness = 0.07f,
                                   .specular = 0.5f,
                                   .alphaMode = AlphaMode::Blend,
                                   .alpha = 0.85f});
    water->parameters[0] = {-glm::log(glm::clamp(look.shallow, 1e-4f, 1.0f)) / look.clarity,
                            look.shore};
    water->parameters[1] = {look.steepness, look.waveLength, look.waveSpeed, look.foam};
    return water;
}

}  // namespace

Water::Water(std::string name, const WaterLook& look)
    : SceneNode(std::move(name)),
      look_(look),
      surface_(Add<MeshNode>(Name() + " surface", SheetFor(look), MaterialFor(look))) {
    surface_.isWater = true;
}

void Water::Update(double time) {
    surface_.SetPosition(kUp * look_.tide * std::sin(AngleAt(time, look_.tidePeriod)));
}

Waterfall::Waterfall(std::string name, const WaterfallLook& look) : SceneNode(std::move(name)) {
    constexpr float kGravity = 9.81f;
    const float seconds = std::sqrt(2.0f * look.height / kGravity);
    MeshData sheet = primitives::Surface("waterfall", {8, 24}, [&](glm::vec2 uv) {
        // It is fastest in the middle, and spreads as it falls.
        const float across = 2.0f * uv.x - 1.0f;
        const float speed = look.speed * (1.0f - 0.3f * across * across);
        const float time = uv.y * seconds;
        return primitives::SurfacePoint{{0.5f * across * look.width * (1.0f + 0.3f * uv.y),
                                         -0.5f * kGravity * time * time, speed * time},
                                        NormaliseOr({0.0f, speed, kGravity * time}, kUp)};
    });
    const auto water = Material::Create({.name = "waterfall",
                                         .baseColour = look.colour,
                                         .alphaMode = AlphaMode::Blend,
                                         .doubleSided = true});
    water->shaders.surface = "shaders/materials/waterfall.surface.glsl";
    water->parameters[0] = {look.width, seconds, 0.0f, 0.0f};
    Add<MeshNode>("sheet", Mesh::Create(std::move(sheet)), water);

    const float reach = 0.25f * look.height;
    const Particles mist{
        .count = look.mist,
        .sprite = Particles::Sprite::Puff,
        .shape = Particles::Shape::Box,
        .extent = {0.6f * look.width, 0.0f, 0.1f * reach},
        .velocity = glm::vec3(0.0f, 0.9f, 0.5f) * reach,
        .scatter = reach,
        .drag = 1.5f,
        .spin = 0.1f,
        .lifetime = 2.5f,
        .size = {0.4f * reach, 1.3f * reach},
        .colours = {
            glm::vec4(1.0f, 1.0f, 1.0f, 0.9f), {1.0f, 1.0f, 1.0f, 0.2f}, {1.0f, 1.0f, 1.0f, 0.0f}}};
    Add<ParticleNode>("mist", mist).SetPosition({0.0f, -look.height, 0.9f * look.speed * seconds});
}

}  // namespace orrery
