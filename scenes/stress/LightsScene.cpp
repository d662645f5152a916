#include "scenes/stress/LightsScene.h"

#include <algorithm>
#include <array>

#include "nclgl/Random.h"
#include "nclgl/geometry/Primitives.h"
#include "nclgl/scene/Light.h"
#include "nclgl/scene/MeshNode.h"
#include "scenes/nodes/Orbit.h"

namespace orrery {
namespace {

constexpr float kCourtRadius = 24.0f;
constexpr float kRingSpacing = 3.0f;
constexpr int kRings = 7;
constexpr float kLightsPerPoint = 9.0f;
/// With more lights than this, drawing a bulb for each would be the stress instead.
constexpr int kMostBulbs = 4096;

/// From amber at the centre, through rose and violet, to teal at the rim.
glm::vec3 ColourAt(float outwards) {
    constexpr std::array<glm::vec3, 5> kPalette{{{1.0f, 0.55f, 0.14f},
                                                 {1.0f, 0.28f, 0.10f},
                                                 {1.0f, 0.12f, 0.38f},
                                                 {0.22f, 0.26f, 1.0f},
                                                 {0.06f, 0.80f, 0.85f}}};
    const float place = std::clamp(outwards, 0.0f, 0.999f) * (kPalette.size() - 1);
    const auto index = static_cast<std::size_t>(place);
    return glm::mix(kPalette[index], kPalette[index + 1], glm::fract(place));
}

MeshPtr ColumnMesh() {
    const std::vector<glm::vec2> outline{{0.0f, 1.5f},   {0.3f, 1.5f},   {0.3f, 1.5f},
                                         {0.3f, 1.42f},  {0.3f, 1.42f},  {0.19f, 1.3f},
                                         {0.16f, 1.15f}, {0.2f, 0.55f},  {0.24f, 0.25f},
                                         {0.36f, 0.12f}, {0.36f, 0.12f}, {0.36f, 0.0f}};
    return Mesh::Create(primitives::Lathe("column", outline, 14));
}

}  // namespace

LightsScene::LightsScene(const SceneSetup& setup) {
    const int count =
        *setup.settings.AddInteger("count", 1000, {0, Light::kMost}, "How many lights there are");
    AddCourt();
    AddLights(count, setup.seed);

    environment.sky = CubeMap::Generate("night", 32, [](glm::vec3 direction) {
        return glm::vec3(0.004f, 0.006f, 0.016f) * (1.0f + 3.0f * std::max(direction.y, 0.0f));
    });
    Root().Add<CameraNode>(
        "court", Camera::LookingAt({11.5f, 8.5f, 21.0f}, {0.0f, -1.0f, 2.0f}, {.fov = 42.0f}));
    Root().Add<CameraNode>("floor", Camera::LookingAt({2.0f, 1.3f, 13.5f}, {0.0f, 1.6f, 0.0f}));
}

Bounds LightsScene::AreaOfInterest() const {
    return {{-kCourtRadius, 0.0f, -kCourtRadius}, {kCourtRadius, 6.0f, kCourtRadius}};
}

void LightsScene::AddCourt() {
    const auto stone =
        Material::Create({.name = "marble", .baseColour = glm::vec3(0.75f), .roughness = 0.45f});
    const auto floor =
        Material::Create({.name = "slate", .baseColour = glm::vec3(0.22f), .roughness = 0.3f});
    const auto metal = Material::Create(
        {.name = "silver", .baseColour = glm::vec3(0.9f), .metallic = 1.0f, .roughness = 0.38f});
    const MeshPtr column = ColumnMesh();
    const MeshPtr orb = Mesh::Create(primitives::Sphere(0.27f, 14));

    Root().Add<MeshNode>("floor", Mesh::Create(primitives::Plane(glm::vec2(20.0f * kCourtRadius))),
                         floor);
    for (int ring = 1; ring <= kRings; ++ring) {
        SceneNode& group = Root().Add("ring");
        const int columns = 8 * ring;
        const float scale = 1.0f + 1.1f / static_cast<float>(ring);
        for (int i = 0; i < columns; ++i) {
            const float angle = 2.0f * kPi * static_cast<float>(i) / static_cast<float>(columns);
            const glm::vec3 place =
                glm::angleAxis(angle, kUp) * kRight * (kRingSpacing * static_cast<float>(ring));
            group.Add<MeshNode>("column", column, stone)
                .SetPosition(place)
                .SetScale(scale)
                .Add<MeshNode>("orb", orb, metal)
                .SetPosition({0.0f, 1.77f, 0.0f});
        }
    }
}

void LightsScene::AddLights(int count, std::uint64_t seed) {
    const float areaEach =
        kPi * kCourtRadius * kCourtRadius / static_cast<float>(std::max(count, 1));
    const float range = std::sqrt(kLightsPerPoint * areaEach / kPi);
    const float highest = std::min(0.7f * range, 3.0f);
    const MeshPtr bulb = Mesh::Create(primitives::Sphere(std::min(range / 70.0f, 0.08f), 6));
    const auto glow = Material::Create(
        {.name = "bulb", .baseColour = glm::vec3(0.0f), .emission = glm::vec3(12.0f)});

    Random random(seed);
    SceneNode& swarm = Root().Add("lights");
    for (int i = 0; i < count; ++i) {
        const float outwards = std::sqrt(random.Between(0.0f, 1.0f));  // Even over the area.
        const float radius = outwards * kCourtRadius;
        const float metresPerSecond = random.Between(0.6f, 1.6f);
        const glm::vec3 colour = ColourAt(outwards + random.Between(-0.25f, 0.15f));
        const Orbit::Path path{.radius = radius,
                               .period = 2.0f * kPi * (radius + 1.0f) / metresPerSecond,
                               .phase = random.Between(0.0f, 360.0f)};
        SceneNode& light =
            swarm.Add<Orbit>("orbit", path)
                .Add<LightNode>("light", Light::Point(colour, 1.1f * areaEach, range))
                .SetPosition({0.0f, highest * random.Between(0.25f, 1.0f), 0.0f});
        if (count <= kMostBulbs) light.Add<MeshNode>("bulb", bulb, glow).tint = colour;
    }
}

}  // namespace orrery
