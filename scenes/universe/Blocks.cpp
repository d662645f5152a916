#include "scenes/universe/Blocks.h"

#include "scenes/nodes/Driver.h"
#include "scenes/nodes/Emitters.h"
#include "scenes/nodes/Shapes.h"
#include "scenes/universe/Layout.h"
#include "scenes/universe/Props.h"

namespace orrery::universe {
namespace {

/// Loose ore, which the quarry throws up and which falls back slowly.
void AddLooseBlocks(SceneNode& knoll, Setting<bool> shown) {
    Particles ore = emitters::Blocks();
    ore.count = 48;
    ore.extent = {0.9f, 0.1f, 0.6f};
    ore.velocity = {-0.25f, 3.3f, 0.3f};
    ore.scatter = 0.8f;
    ore.gravity = kUp * -1.7f;
    ore.spin = 0.5f;
    ore.lifetime = 3.6f;
    ore.size = {0.3f, 0.1f};
    ore.colours = {glm::vec4(kTeal, 1.0f), {kAmber, 1.0f}, {kRose, 1.0f}};
    auto& blocks = knoll.Add<ParticleNode>(
        "Loose blocks", ore,
        Material::Create(
            {.name = "ore", .baseColour = glm::vec3(0.8f), .emission = glm::vec3(0.06f)}));
    MakeUnobtrusive(blocks.SetPosition({-0.7f, 0.6f, 2.2f}));
    knoll.Add<Driver>("switch", [&blocks, shown](double) { blocks.SetVisible(*shown); });
}

}  // namespace

void AddBlocks(Terrain& valley, const Materials& materials, const Switches& switches) {
    SceneNode& knoll = valley.Add("Blocks").SetTransform(
        {valley.Ground(kBlocks) - kUp * 0.45f, shapes::Turn(-20.0f)});
    LoadProp("blocks.glb", materials).AddTo(knoll);
    Material& blocks = *PartOf(knoll, "blocks").GetMaterial();
    blocks.emission *= 4.0f;
    blocks.specular = 0.2f;

    SceneNode& mushroom = knoll.Add("Mushroom").SetPosition({0.0f, 7.0f, -1.4f});
    mushroom.Add<LightNode>("light", Light::Point({1.0f, 0.42f, 0.45f}, 70.0f, 12.0f))
        .SetPosition({0.0f, -0.6f, 2.6f});
    SceneNode& ore = knoll.Add("Ore").SetPosition({-0.7f, 1.5f, 1.0f});
    ore.Add<LightNode>("light", Light::Point(kTeal, 14.0f, 6.0f)).SetPosition({-0.6f, 0.7f, 1.8f});
    ore.Add<LightNode>("light", Light::Point(kAmber, 12.0f, 6.0f)).SetPosition({1.8f, 0.9f, 2.8f});
    AddLooseBlocks(knoll, switches.blocks);
}

}  // namespace orrery::universe
