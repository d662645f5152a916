#include "scenes/universe/Stones.h"

#include <array>

#include "nclgl/geometry/Primitives.h"
#include "nclgl/scene/MeshNode.h"
#include "scenes/nodes/Noise.h"
#include "scenes/nodes/Shapes.h"
#include "scenes/universe/Layout.h"
#include "scenes/universe/Props.h"

namespace orrery::universe {
namespace {

using shapes::Turn;

/// A ball, swollen towards a cube by `squareness`, with flakes struck off it along random planes,
/// and then stretched by `shape`.
MeshPtr Hew(Random& random, glm::vec3 shape, float squareness, int sides) {
    MeshData stone = primitives::Sphere(1.0f, sides);
    for (glm::vec3& point : stone.positions) {
        const glm::vec3 reach = glm::abs(point);
        point /= glm::mix(1.0f, std::max({reach.x, reach.y, reach.z}), squareness);
    }
    for (int flake = 0; flake < 22; ++flake) {
        const glm::vec3 normal = random.Direction();
        const float corner = glm::dot(glm::abs(normal), glm::vec3(1.0f));
        const float cut = glm::mix(1.0f, corner, squareness) * random.Between(0.6f, 0.88f);
        for (glm::vec3& point : stone.positions) {
            point -= normal * std::max(glm::dot(point, normal) - cut, 0.0f);
        }
    }
    const glm::vec3 quarry = random.Direction() * 100.0f;
    for (glm::vec3& point : stone.positions) {
        point = point * (1.0f + 0.1f * FractalNoise(quarry + point * 2.2f, 2)) * shape;
    }
    stone.name = "stone";
    stone.normals.clear();
    const Mesh smooth(stone);
    stone.Facet();
    shapes::ProjectUvs(stone, 2.5f);
    // Half way between smooth and faceted, edges look worn.
    for (std::size_t i = 0; i < stone.normals.size(); ++i) {
        stone.normals[i] += 1.5f * smooth.Data().normals[smooth.Data().indices[i]];
    }
    return Mesh::Create(std::move(stone));
}

}  // namespace

void AddStoneCircle(Terrain& valley, const Materials& materials, Random& random) {
    constexpr int kPlaces = 9;
    constexpr float kRadius = 5.8f;
    constexpr glm::vec3 kUpright{0.68f, 2.4f, 0.5f};
    const MeshPtr upright = Hew(random, kUpright, 0.9f, 14);
    const MeshPtr slab = Hew(random, {2.1f, 0.45f, 0.62f}, 0.9f, 14);
    const auto add = [&](SceneNode& parent, const MeshPtr& mesh, glm::vec3 position) {
        const glm::vec3 axis = random.Direction();
        // Turned about, one stone passes for two.
        const float about = 180.0f * static_cast<float>(random.Bits() % 2);
        parent.Add<MeshNode>("stone", mesh, materials.stone)
            .SetTransform({position, Turn(3.0f, axis) * Turn(about)});
    };

    SceneNode& circle = valley.Add("Stone circle");
    for (int i = 0; i < kPlaces; ++i) {
        const glm::quat turn = Turn(360.0f * static_cast<float>(i) / kPlaces - 20.0f);
        const glm::vec3 offset = turn * kForward * kRadius;
        SceneNode& place = circle.Add("place").SetTransform(
            {valley.Ground(kStoneCircle + glm::vec2(offset.x, offset.z)), turn});
        if (i == 0 || i == 2 || i == 7) {
            add(place, upright, {-1.15f, 1.8f, 0.0f});
            add(place, upright, {1.15f, 1.8f, 0.0f});
            add(place, slab, kUp * 4.3f);
        } else {
            const float height = random.Between(0.7f, 1.6f);
            add(place, upright, kUp * height);
        }
    }
}

void AddPaths(Terrain& valley, const Materials& materials, Random& random) {
    struct Way {
        glm::vec2 from;
        glm::vec2 to;
        float bend;
    };
    constexpr std::array<Way, 2> kWays{
        {{kFountain + glm::vec2(0.0f, 6.8f), kLookout + glm::vec2(0.0f, -22.0f), 1.4f},
         {kArmillary + glm::vec2(6.6f, 10.9f), kFountain + glm::vec2(-3.2f, -5.2f), 0.0f}}};
    const MeshPtr flagstone = Hew(random, {0.95f, 0.13f, 0.55f}, 0.7f, 10);
    SceneNode& path = valley.Add("Path");
    for (const Way& way : kWays) {
        const float flagstones = std::ceil(glm::distance(way.from, way.to) / 1.25f);
        for (float i = 0.0f; i < flagstones; ++i) {
            const float along = i / flagstones;
            const float bend =
                way.bend * std::sin(2.0f * kPi * along) + random.Between(-0.25f, 0.25f);
            const glm::vec2 place = glm::mix(way.from, way.to, along) + glm::vec2(bend, 0.0f);
            const glm::quat lie(kUp, valley.Normal(place));
            auto& node = path.Add<MeshNode>("flagstone", flagstone, materials.stone);
            node.tint = {1.7f, 1.8f, 1.9f};
            node.castsShadow = false;
            node.SetTransform(
                {valley.Ground(place) + kUp * 0.06f, lie * Turn(random.Between(-25.0f, 25.0f))});
        }
    }
}

void AddShingle(Terrain& valley, const Materials& materials, Random& random) {
    constexpr int kTries = 4500;
    const MeshPtr pebble = Hew(random, {1.3f, 0.7f, 1.0f}, 0.3f, 8);
    SceneNode& shingle = valley.Add("Shingle");
    for (int i = 0; i < kTries; ++i) {
        const glm::vec3 place = random.Between({-60.0f, 0.0f, -80.0f}, {20.0f, 0.0f, 15.0f});
        const glm::vec3 ground = valley.Ground({place.x, place.z});
        if (ground.y < -0.3f || ground.y > 0.15f) continue;
        const float size = 0.3f + 0.9f * std::pow(random.Between(0.0f, 1.0f), 4.0f);
        auto& node = shingle.Add<MeshNode>("pebble", pebble, materials.stone);
        node.SetTransform(
            {ground + kUp * 0.15f, Turn(random.Between(0.0f, 360.0f)), glm::vec3(size)});
        node.castsShadow = node.onMinimap = false;
    }
}

void AddBoulders(Terrain& valley, const Materials& materials, Random& random) {
    struct Outcrop {
        glm::vec2 place;
        float size;
    };
    constexpr std::array<Outcrop, 10> kOutcrops{{{{-8.9f, 14.5f}, 1.5f},
                                                 {{13.0f, 15.0f}, 1.3f},
                                                 {{-17.5f, -10.5f}, 0.8f},
                                                 {{-41.0f, -13.0f}, 1.9f},
                                                 {{23.2f, -12.6f}, 0.8f},
                                                 {{42.0f, -12.0f}, 1.4f},
                                                 {{-27.0f, -42.0f}, 2.0f},
                                                 {{1.5f, -61.0f}, 1.8f},
                                                 {{56.0f, -44.0f}, 2.6f},
                                                 {{20.0f, 42.0f}, 2.0f}}};
    constexpr glm::vec3 kBoulder{1.25f, 0.85f, 1.0f};
    const std::array sizes{Hew(random, kBoulder, 0.3f, 24), Hew(random, kBoulder, 0.35f, 12)};
    for (const Outcrop& outcrop : kOutcrops) {
        SceneNode& group = valley.Add("Outcrop");
        for (std::size_t i = 0; i < 6; ++i) {
            const auto rank = static_cast<float>(i);
            const glm::vec2 offset = glm::vec2(random.Direction()) * std::sqrt(rank) * outcrop.size;
            const float size = outcrop.size / (1.0f + 0.55f * rank);
            group.Add<MeshNode>("boulder", sizes[std::min(i, sizes.size() - 1)], materials.stone)
                .SetTransform({valley.Ground(outcrop.place + offset) + kUp * 0.2f * size,
                               Turn(random.Between(0.0f, 360.0f)), glm::vec3(size)});
        }
        KeepOffMinimap(group);
    }
}

}  // namespace orrery::universe
