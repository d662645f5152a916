#include "scenes/universe/Grove.h"

#include <array>

#include <fmt/format.h>

#include "nclgl/scene/ParticleNode.h"
#include "scenes/nodes/Detail.h"
#include "scenes/nodes/Shapes.h"
#include "scenes/universe/Layout.h"
#include "scenes/universe/Props.h"

namespace orrery::universe {
namespace {

struct Tree {
    glm::vec2 place;
    float size;
    float rate;
    glm::vec3 tint;
};

constexpr glm::vec3 kPink{1.0f, 0.45f, 0.6f};
constexpr glm::vec3 kBlush{1.0f, 0.72f, 0.76f};
constexpr glm::vec3 kLilac{0.68f, 0.48f, 1.0f};
constexpr std::array<Tree, 6> kTrees{{{kGrove, 1.15f, 1.0f, kPink},
                                      {kGrove + glm::vec2(-3.5f, -11.0f), 0.95f, 1.25f, kBlush},
                                      {kGrove + glm::vec2(6.5f, -9.0f), 0.85f, 1.4f, kLilac},
                                      {kGrove + glm::vec2(4.0f, -19.0f), 1.05f, 0.85f, kPink},
                                      {{41.0f, -18.0f}, 1.05f, 1.12f, kBlush},
                                      {{29.0f, 4.0f}, 0.9f, 0.75f, kPink}}};

Particles Petals() {
    const glm::vec4 pink(1.0f, 0.55f, 0.7f, 1.0f);
    return {.count = 260,
            .shape = Particles::Shape::Disc,
            .extent = glm::vec3(3.8f),
            .velocity = {0.35f, -0.55f, 0.2f},
            .scatter = 0.2f,
            .turbulence = 0.3f,
            .lifetime = 8.0f,
            .size = glm::vec2(0.07f),
            .colours = {pink, pink, pink}};
}

}  // namespace

void AddGrove(Terrain& valley, const Materials& materials, Sunshine& sunshine) {
    const Model cherry = LoadProp("cherry.glb", materials);
    SceneNode& grove = valley.Add("Grove");
    for (std::size_t i = 0; i < kTrees.size(); ++i) {
        const Tree& tree = kTrees[i];
        SceneNode& place = grove.Add(fmt::format("Tree {}", i + 1));
        ModelNode& node = cherry.AddTo(place.SetPosition(valley.Ground(tree.place)));
        node.SetRotation(shapes::Turn(shapes::kGoldenDegrees * static_cast<float>(i)))
            .SetScale(tree.size);
        node.animator.Play({.clip = &node.FindClip("sway"), .rate = tree.rate});
        PartOf(node, "blossom").tint = tree.tint;
        PartOf(node, "bark").onMinimap = false;
    }

    // Petals are thin, and glow with the sunlight that comes through them.
    const MaterialPtr blossom = PartOf(grove, "blossom").GetMaterial();
    blossom->specular = 0.0f;
    blossom->emission = {0.2f, 0.13f, 0.14f};
    blossom->emissionMap = blossom->baseColourMap;
    sunshine.Include(blossom);

    SceneNode& first = *grove.Children().front();
    first.Add<LightNode>("Grove light", Light::Point({1.0f, 0.62f, 0.5f}, 26.0f, 9.0f))
        .SetPosition({1.5f, 1.6f, 3.2f});
    MakeUnobtrusive(first.Add<CloseUp>("petals", 0.06f)
                        .Add<ParticleNode>("fall", Petals())
                        .SetPosition(kUp * 4.0f));
}

}  // namespace orrery::universe
