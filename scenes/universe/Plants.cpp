#include "scenes/universe/Plants.h"

#include <array>

#include "nclgl/geometry/Primitives.h"
#include "nclgl/scene/MeshNode.h"
#include "scenes/nodes/Noise.h"
#include "scenes/nodes/Shapes.h"
#include "scenes/universe/Layout.h"
#include "scenes/universe/Materials.h"

namespace orrery::universe {
namespace {

using shapes::AddTriangle;
using shapes::Turn;

/// An ellipse of long grass that thins towards its edge.
struct Meadow {
    glm::vec2 centre;
    glm::vec2 radii;
    float height;
    int tries;
};

constexpr std::array<Meadow, 3> kMeadows{
    {{kLookout + glm::vec2(0.0f, -14.5f), {15.0f, 7.0f}, 0.56f, 950},
     {kWindows + glm::vec2(3.0f, 3.0f), {9.0f, 8.0f}, 0.45f, 800},
     {{9.0f, -10.0f}, {34.0f, 30.0f}, 0.45f, 1000}}};

/// A spruce of unit height: a spiral of drooping boughs, each a folded kite, round a thin core.
/// With fewer boughs each is broader, so that the outline holds.
MeshPtr Spruce(int boughs, Random& random) {
    constexpr float kGoldenAngle = 137.5f;
    const auto count = static_cast<float>(boughs);
    MeshData tree{.name = "spruce"};
    for (const float angle : {0.0f, 120.0f, 240.0f}) {
        const glm::vec3 foot(0.022f, -0.1f, 0.0f);
        AddTriangle(tree, kUp, Turn(angle) * foot, Turn(angle + 120.0f) * foot, glm::vec3(0.5f));
    }
    for (float i = 0.0f; i < count; ++i) {
        const float down = std::pow((i + 0.5f) / count, 0.75f);
        const float reach = (0.02f + 0.21f * down) * random.Between(0.7f, 1.15f);
        const float breadth = reach * 2.6f / std::sqrt(count);
        const glm::quat turn = Turn(kGoldenAngle * i);
        const glm::vec3 root = kUp * (0.97f - 0.74f * down);
        const glm::vec3 tip = root + turn * glm::vec3(reach, -0.6f * reach, 0.0f);
        const glm::vec3 middle = glm::mix(root, tip, 0.45f) - kUp * 1.3f * breadth;
        const glm::vec3 side = turn * kForward * breadth;
        const glm::vec3 shade(random.Between(0.6f, 1.0f));
        AddTriangle(tree, root, tip, middle + side, shade);
        AddTriangle(tree, root, middle - side, tip, shade);
    }
    return Mesh::Create(std::move(tree));
}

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
        glm::length((place - glm::vec2(0.0f, -12.0f)) * glm::vec2(1.3f, 1.0f)) < 62.0f;
    return !inClearing && ground.y > 0.8f && ground.y < 30.0f &&
           valley.Heights().NormalAt(place).y > 0.78f && Noise(ground / 26.0f) > 0.05f;
}

/// Two crossed cards of unit height. Their normals point up, so that they are lit like the ground;
/// and each side is its own quad, because a double-sided material would turn those over.
MeshPtr Tuft() {
    const MeshData card = primitives::Surface("", {1, 1}, [](glm::vec2 uv) {
        return primitives::SurfacePoint{{1.6f * (uv.x - 0.5f), 0.95f - uv.y, 0.0f}, kUp};
    });
    MeshData tuft{.name = "tuft"};
    for (const float angle : {0.0f, 90.0f, 180.0f, 270.0f}) {
        shapes::Append(tuft, card, {.rotation = Turn(angle)});
        tuft.uvs.insert(tuft.uvs.end(), card.uvs.begin(), card.uvs.end());
    }
    return Mesh::Create(std::move(tuft));
}

MaterialPtr Card(const char* file) {
    return Material::Create({.name = file,
                             .baseColour = glm::vec3(1.0f),
                             .specular = 0.0f,
                             .alphaMode = AlphaMode::CutOut,
                             .baseColourMap = LoadMap(file)});
}

}  // namespace

void AddWoods(Terrain& valley, Random& random) {
    constexpr int kTries = 4200;
    constexpr float kWoodsRadius = 270.0f;
    constexpr float kDetailRadius = 90.0f;
    const MeshPtr nearTree = Spruce(64, random);
    const MeshPtr farTree = Spruce(14, random);
    std::vector<MaterialPtr> needles;
    for (float haze = 0.0f; haze <= 1.0f; haze += 0.125f)
        needles.push_back(Needles(haze * std::sqrt(haze)));

    SceneNode& woods = valley.Add("Woods");
    for (int i = 0; i < kTries; ++i) {
        const float outwards = std::pow(random.Between(0.0f, 1.0f), 0.8f);
        const float spread = i % 2 == 0 ? 180.0f : 55.0f;  // Most are where the cameras look.
        const glm::vec3 way = Bearing(spread * random.Between(-1.0f, 1.0f), 0.0f);
        const glm::vec2 place = glm::vec2(way.x, way.z) * outwards * kWoodsRadius;
        if (!SuitsTrees(valley, place)) continue;

        const bool isNear = glm::length(place) < kDetailRadius;
        const auto haze = static_cast<std::size_t>(std::lround(outwards * 8.0f));
        auto& tree = woods.Add<MeshNode>("spruce", isNear ? nearTree : farTree, needles[haze]);
        tree.castsShadow = isNear;
        const float sunward = glm::smoothstep(0.8f, 1.0f, glm::dot(way, SunDirection()));
        tree.tint = glm::mix(glm::vec3(1.0f), {2.6f, 1.5f, 1.0f}, sunward);
        tree.SetTransform({valley.Ground(place), Turn(random.Between(0.0f, 360.0f)),
                           glm::vec3(random.Between(4.5f, 9.5f) * (1.1f - 0.45f * outwards))});
    }
}

void AddGrass(Terrain& valley, Random& random) {
    const MeshPtr tuft = Tuft();
    const MaterialPtr blades = Card("grass.png");
    const MaterialPtr lupins = Card("lupins.png");
    for (const Meadow& meadow : kMeadows) {
        SceneNode& grass = valley.Add("Grass");
        for (int i = 0; i < meadow.tries; ++i) {
            const glm::vec3 way = Bearing(random.Between(-180.0f, 180.0f), 0.0f);
            const float outwards = std::pow(random.Between(0.0f, 1.0f), 0.65f);
            const glm::vec2 place =
                meadow.centre + glm::vec2(way.x, way.z) * meadow.radii * outwards;
            const glm::vec3 ground = valley.Ground(place);
            const float lushness = Noise(ground / 3.0f) + random.Between(-0.3f, 0.3f);
            const bool paved = glm::distance(place, kArmillary) < 8.5f;
            if (paved || ground.y < 0.1f || lushness < outwards - 1.0f) continue;

            auto& node = grass.Add<MeshNode>("tuft", tuft, lushness > 0.5f ? lupins : blades);
            node.SetTransform({ground, Turn(random.Between(0.0f, 360.0f)),
                               glm::vec3(meadow.height * (1.0f + 0.5f * lushness))});
            node.tint =
                glm::mix(glm::vec3(0.55f, 0.7f, 0.8f), glm::vec3(1.0f), random.Between(0.0f, 1.0f));
            node.castsShadow = false;
            node.onMinimap = false;
        }
    }
}

}  // namespace orrery::universe
