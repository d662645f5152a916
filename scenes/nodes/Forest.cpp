#include "scenes/nodes/Forest.h"

#include "scenes/nodes/Detail.h"
#include "scenes/nodes/Shapes.h"
#include "scenes/nodes/Spruce.h"

namespace orrery {
namespace {

/// From afar, a spruce is a stack of skirts that darken where the one above shades them.
MeshPtr FarSpruce() {
    constexpr int kTiers = 4;
    constexpr int kSides = 5;
    MeshData tree{.name = "far spruce"};
    for (int tier = 0; tier < kTiers; ++tier) {
        const float down = static_cast<float>(tier + 1) / kTiers;
        const glm::vec3 tip = kUp * (1.0f - 0.17f * static_cast<float>(tier));
        const auto hem = [&](int side) {
            return shapes::Turn(360.0f / kSides *
                                (static_cast<float>(side) + 0.5f * static_cast<float>(tier))) *
                   glm::vec3(0.03f + 0.19f * down, 0.92f - 0.9f * down, 0.0f);
        };
        for (int side = 0; side < kSides; ++side) {
            shapes::AddTriangle(tree, tip, hem(side), hem(side + 1), glm::vec3(0.95f));
            tree.colours[tree.colours.size() - 3] = {0.3f, 0.3f, 0.3f, 1.0f};
        }
    }
    return Mesh::Create(std::move(tree));
}

}  // namespace

Forest::Forest(std::string name, MaterialPtr needles, std::uint64_t seed)
    : SceneNode(std::move(name)),
      random_(seed),
      needles_(std::move(needles)),
      fine_(Spruce(110, random_)),
      coarse_(FarSpruce()) {}

void Forest::Plant(glm::vec3 foot, float height, bool isSeenClose) {
    constexpr float kGroveSize = 110.0f;
    const glm::ivec3 cell(glm::floor(foot / kGroveSize));
    SceneNode*& grove = groves_[{cell.x, cell.z}];
    if (!grove) grove = &Add<CloseUp>("grove", width);

    MeshNode& tree = isSeenClose ? grove->Add<Detail>("spruce", 0.35f, coarse_, needles_)
                                 : grove->Add<MeshNode>("spruce", coarse_, needles_);
    tree.SetTransform({foot, shapes::Turn(random_.Between(0.0f, 360.0f)),
                       glm::vec3(1.15f, 1.0f, 1.15f) * height});
    tree.tint =
        glm::mix(glm::vec3(0.7f, 0.85f, 0.9f), {1.5f, 1.25f, 0.8f}, random_.Between(0.0f, 1.0f));
    tree.castsShadow = isSeenClose;
    tree.onMinimap = false;
    if (isSeenClose) tree.Add<MeshNode>("boughs", fine_, needles_).tint = tree.tint;
}

}  // namespace orrery
