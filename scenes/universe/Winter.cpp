#include "scenes/universe/Winter.h"

#include "scenes/nodes/Driver.h"
#include "scenes/nodes/Emitters.h"
#include "scenes/nodes/Finishes.h"
#include "scenes/universe/Layout.h"
#include "scenes/universe/Props.h"

namespace orrery::universe {

void AddIce(Terrain& valley, const Materials& materials) {
    SceneNode& ice = valley.Add("Ice").SetPosition({kIce.x, 0.0f, kIce.y});
    LoadProp("ice.obj", materials).AddTo(ice);

    MeshNode& sheet = PartOf(ice, "sheet");
    Material frozen = finishes::Ice();
    frozen.baseColour = {0.06f, 0.22f, 0.38f};
    frozen.emission = {0.004f, 0.025f, 0.05f};
    frozen.uvScale = glm::vec2(0.45f);
    sheet.SetMaterial(Material::Create(frozen));
    sheet.castsShadow = false;

    MeshNode& shards = PartOf(ice, "shards");
    frozen.baseColour = {0.4f, 0.62f, 0.8f};
    frozen.emission = {0.004f, 0.04f, 0.11f};
    frozen.uvScale = glm::vec2(1.1f);
    shards.SetMaterial(Material::Create(frozen));
    MakeUnobtrusive(shards);
    ice.Add<LightNode>("Ice light", Light::Point({0.5f, 0.82f, 1.0f}, 20.0f, 9.0f))
        .SetPosition({2.6f, 2.4f, -7.4f});
}

void AddSnow(Terrain& valley, const Switches& switches) {
    Particles flakes = emitters::Snow();
    flakes.count = 36'000;
    flakes.extent = {46.0f, 0.0f, 46.0f};
    flakes.lifetime = 21.0f;
    flakes.size = glm::vec2(0.07f);
    // Flakes scatter light from every side, and would otherwise be dark against the dusk.
    const auto white = Material::Create(
        {.name = "snow", .baseColour = glm::vec3(1.0f), .emission = {0.45f, 0.45f, 0.6f}});
    auto& snow = valley.Add<ParticleNode>("Snow", flakes, white);
    MakeUnobtrusive(snow.SetPosition({4.0f, 22.0f, -12.0f}));
    valley.Add<Driver>("snow switch",
                       [&snow, falls = switches.snow](double) { snow.SetVisible(*falls); });
}

}  // namespace orrery::universe
