#include "scenes/universe/Woods.h"

#include <algorithm>

#include "nclgl/scene/MeshNode.h"
#include "scenes/nodes/Noise.h"
#include "scenes/nodes/Shapes.h"
#include "scenes/nodes/Spruce.h"
#include "scenes/universe/Layout.h"

namespace orrery::universe {
namespace {

using shapes::Turn;

/// `haze` matches what tools/art/valley.py paints on the ground, from 0 nearby to 1 far away.
MaterialPtr Needles(float haze) {
    return Material::Create({.name = "needles",
                             .baseColour = {0.05f, 0.11f, 0.09f},
                             .specular = 0.0f,
                             .emission = glm::vec3(0.05f, 0.03f, 0.075f) * haze,
                             .doubleSided = true});
}

bool SuitsTrees(const Terrain& valley, glm::vec2 place) {
    const glm::vec3 ground = valley.Ground(place);
    const bool inClearing =
        glm::length((place - glm::vec2(0.0f, -12.0f)) * glm::vec2(1.3f, 1.0f)) < 62.0f ||
        glm::distance(place, kBlocks) < 17.0f;
    return !inClearing && ground.y > 0.8f && ground.y < 30.0f &&
           valley.Heights().NormalAt(place).y > 0.78f && Noise(ground / 26.0f) > 0.05f;
}

}  // namespace

void AddWoods(Terrain& valley, Sunshine& sunshine, Random& random) {
    constexpr int kTries = 4200;
    constexpr float kWoodsRadius = 270.0f;
    constexpr float kDetailRadius = 90.0f;
    const MeshPtr nearTree = Spruce(64, random);
    const MeshPtr farTree = Spruce(14, random);
    std::vector<MaterialPtr> needles;
    for (const float haze : {0.12f, 0.32f, 0.56f, 0.85f})
        sunshine.Include(needles.emplace_back(Needles(haze)));

    SceneNode& woods = valley.Add("Woods");
    for (int i = 0; i < kTries; ++i) {
        const float outwards = std::pow(random.Between(0.0f, 1.0f), 0.8f);
        const float spread = i % 2 == 0 ? 180.0f : 55.0f;  // Most are where the cameras look.
        const glm::vec3 way = Bearing(spread * random.Between(-1.0f, 1.0f), 0.0f);
        const glm::vec2 place = glm::vec2(way.x, way.z) * outwards * kWoodsRadius;
        if (!SuitsTrees(valley, place)) continue;

        const bool isNear = glm::length(place) < kDetailRadius;
        const std::size_t haze =
            isNear ? 0
                   : std::clamp<std::size_t>(static_cast<std::size_t>(outwards * 5.0f), 2, 4) - 1;
        auto& tree = woods.Add<MeshNode>("spruce", isNear ? nearTree : farTree, needles[haze]);
        tree.castsShadow = tree.onMinimap = isNear;
        const float sunward = glm::smoothstep(0.8f, 1.0f, glm::dot(way, SunDirection()));
        tree.tint = glm::mix(glm::vec3(1.0f), {2.6f, 1.5f, 1.0f}, sunward);
        tree.SetTransform({valley.Ground(place), Turn(random.Between(0.0f, 360.0f)),
                           glm::vec3(random.Between(4.5f, 9.5f) * (1.1f - 0.45f * outwards))});
    }
}

}  // namespace orrery::universe
