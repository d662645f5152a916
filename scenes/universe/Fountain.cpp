#include "scenes/universe/Fountain.h"

#include <array>

#include "nclgl/geometry/Primitives.h"
#include "nclgl/scene/ParticleNode.h"
#include "scenes/nodes/Detail.h"
#include "scenes/nodes/Orbit.h"
#include "scenes/nodes/Shapes.h"
#include "scenes/nodes/Water.h"
#include "scenes/universe/Layout.h"
#include "scenes/universe/Props.h"

namespace orrery::universe {
namespace {

// These agree with tools/art/fountain.py.
constexpr float kPoolLevel = 0.42f;
constexpr float kPoolRadius = 3.6f;

/// A true mirror draws the scene again, which is wasted on a pool that is only a sliver.
void AddPool(SceneNode& fountain, const MaterialPtr& stillWater) {
    const std::array outline{glm::vec2(0.0f), glm::vec2(kPoolRadius, 0.0f)};
    auto& pool = fountain.Add<Detail>(
        "Pool", 0.065f, Mesh::Create(primitives::Lathe("pool", outline, 24)), stillWater);
    pool.SetPosition(kUp * kPoolLevel);
    pool.Add<Water>("water", WaterLook{.size = glm::vec2(2.0f * kPoolRadius),
                                       .round = true,
                                       .clarity = 1.2f,
                                       .shore = 0.03f,
                                       .foam = 0.0f,
                                       .steepness = 0.045f,
                                       .waveLength = 0.6f,
                                       .waveSpeed = 0.35f,
                                       .tide = 0.0f});
    MakeUnobtrusive(pool);
}

/// Drops thrown up where the four fishes' jets land.
void AddSplashes(SceneNode& fountain) {
    const glm::vec4 spray(0.9f, 1.2f, 1.5f, 0.8f);
    Particles drops{.count = 60,
                    .look = Particles::Look::Additive,
                    .extent = glm::vec3(0.06f),
                    .velocity = {0.0f, 1.5f, 0.3f},
                    .scatter = 0.9f,
                    .gravity = {0.0f, -9.81f, 0.0f},
                    .lifetime = 0.42f,
                    .size = {0.035f, 0.02f},
                    .colours = {spray, spray, spray * 0.3f}};
    auto& splashes = fountain.Add<CloseUp>("splashes", 0.05f);
    for (drops.seed = 0; drops.seed < 4; ++drops.seed) {
        const glm::quat turn = shapes::Turn(45.0f + 90.0f * static_cast<float>(drops.seed));
        splashes.Add<ParticleNode>("splash", drops)
            .SetTransform({turn * glm::vec3(0.0f, kPoolLevel, 2.57f), turn});
    }
    MakeUnobtrusive(splashes);
}

void AddLamp(SceneNode& fountain, const Materials& materials) {
    SceneNode& lamp = fountain.Add<Orbit>("lamp's orbit", Orbit::Path{2.9f, 11.0f, -40.0f, 5.0f})
                          .Add<Spin>("Fountain lamp", -5.0f)
                          .SetPosition(kUp * 2.3f);
    lamp.Add<MeshNode>("globe", Mesh::Create(primitives::Sphere(0.15f, 16)), Glow(22.0f)).tint =
        kAmber;
    MeshData cage{.name = "cage"};
    for (const float angle : {0.0f, 60.0f, 120.0f}) {
        shapes::Append(cage, primitives::Torus(0.28f, 0.012f, 20, 4),
                       {.rotation = shapes::Turn(angle) * shapes::Turn(65.0f, kRight)});
    }
    lamp.Add<MeshNode>("cage", Mesh::Create(std::move(cage)), materials.brass);
    lamp.Add<LightNode>("light", Light::Point({1.0f, 0.6f, 0.26f}, 30.0f, 9.0f));
    MakeUnobtrusive(lamp);
}

}  // namespace

void AddFountain(Terrain& valley, const Materials& materials) {
    SceneNode& fountain = valley.Add("Fountain").SetPosition(valley.Ground(kFountain) + kUp * 0.1f);
    MakeUnobtrusive(LoadProp("fountain.obj", materials).AddTo(fountain));
    PartOf(fountain, "paving").onMinimap = true;

    MeshNode& marble = PartOf(fountain, "marble");
    marble.castsShadow = marble.onMinimap = true;
    marble.GetMaterial()->baseColour = glm::vec3(0.75f);
    marble.GetMaterial()->normalMap = materials.stone->normalMap;
    marble.GetMaterial()->normalScale = 0.18f;

    Material& stream = *PartOf(fountain, "stream").GetMaterial();
    stream.alphaMode = AlphaMode::Blend;
    stream.alpha = 0.6f;
    stream.emission = {0.25f, 0.5f, 0.7f};
    stream.shaders.surface = "shaders/materials/stream.surface.glsl";

    const MaterialPtr stillWater = PartOf(fountain, "still").GetMaterial();
    stillWater->emission = kTeal * 0.14f;
    AddPool(fountain, stillWater);
    AddSplashes(fountain);
    AddLamp(fountain, materials);
    for (const float angle : {-10.0f, 110.0f, 230.0f}) {
        fountain.Add<LightNode>("Pool light", Light::Point({0.2f, 0.68f, 1.0f}, 11.0f, 4.6f))
            .SetPosition(shapes::Turn(angle) * glm::vec3(0.0f, 0.36f, 2.5f));
    }
}

}  // namespace orrery::universe
