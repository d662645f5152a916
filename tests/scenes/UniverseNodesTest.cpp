#include <algorithm>
#include <array>

#include <gtest/gtest.h>

#include "nclgl/Random.h"
#include "nclgl/scene/SceneGraph.h"
#include "scenes/nodes/Noise.h"
#include "scenes/nodes/Orbit.h"
#include "scenes/nodes/Planet.h"
#include "scenes/nodes/Shapes.h"
#include "scenes/nodes/StarField.h"
#include "scenes/nodes/Terrain.h"
#include "tests/support/Scratch.h"

namespace orrery {
namespace {

/// The sum of `measure` over a mesh's triangles.
template <class Measure>
float SumOver(const MeshData& mesh, const Measure& measure) {
    float sum = 0.0f;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        sum += measure(mesh.positions[mesh.indices[i]], mesh.positions[mesh.indices[i + 1]],
                       mesh.positions[mesh.indices[i + 2]]);
    }
    return sum;
}

float Area(glm::vec3 a, glm::vec3 b, glm::vec3 c) {
    return glm::length(glm::cross(b - a, c - a)) / 2.0f;
}

/// Of the tetrahedron with the origin. It is negative for a triangle that faces inwards.
float Volume(glm::vec3 a, glm::vec3 b, glm::vec3 c) {
    return glm::dot(a, glm::cross(b, c)) / 6.0f;
}

/// 10 m by 7 m, and rising 3 m in every 4 m along X from a height of 0.
HeightMap Ramp() {
    Raster<float> heights({11, 8});
    for (int z = 0; z < 8; ++z) {
        for (int x = 0; x < 11; ++x) heights.At(x, z) = 0.75f * static_cast<float>(x);
    }
    return {std::move(heights), {10.0f, 7.0f}};
}

TEST(OrbitPath, StartsWhereAskedAndIsOppositeHalfAPeriodLater) {
    Random random(1);
    for (int i = 0; i < 50; ++i) {
        const glm::vec3 start = random.Direction() * 7.0f;
        Orbit orbit("orbit", Orbit::Path::From(start, 20.0f, random.Between(-180.0f, 180.0f)));
        orbit.Update(0.0);
        EXPECT_LT(glm::distance(orbit.WorldPosition(), start), 1e-4f);
        orbit.Update(10.0);
        EXPECT_LT(glm::distance(orbit.WorldPosition(), -start), 1e-4f);
    }
}

TEST(Planet, TurnsItsGlobeButNeitherTurnsNorScalesItsMoon) {
    SceneGraph graph;
    auto& planet = graph.Root().Add<Planet>("planet", PlanetLook{.radius = 3.0f, .day = 8.0f});
    const auto& moon = planet.Add<Orbit>("moon", Orbit::Path{.radius = 10.0f, .period = 4.0f});
    graph.Update(2.0);  // A quarter of a day, and half a month.

    const glm::vec3 onEquator = TransformPoint(planet.Find("globe")->WorldTransform(), kRight);
    EXPECT_LT(glm::distance(onEquator, 3.0f * kForward), 1e-4f);
    EXPECT_LT(glm::distance(moon.WorldPosition(), -10.0f * kRight), 1e-4f);
}

TEST(Planet, KeepsTheShadowOnItsRingsAwayFromTheSun) {
    SceneGraph graph;
    SceneNode& sun = graph.Root().Add("sun");
    auto& planet =
        sun.Add<Orbit>("orbit", Orbit::Path{.radius = 50.0f}).Add<Planet>("planet", PlanetLook{});
    planet.AddRings(1.5f, 2.0f, Material::Create({}), sun);
    const auto& rings = dynamic_cast<const MeshNode&>(*planet.Find("rings"));
    const MeshData& mesh = rings.GetMesh()->Data();
    const auto topMiddle = std::ranges::find(mesh.uvs, glm::vec2(0.5f, 0.0f));
    ASSERT_NE(topMiddle, mesh.uvs.end());
    const glm::vec3 shadow = mesh.positions[static_cast<std::size_t>(topMiddle - mesh.uvs.begin())];

    for (const double time : {0.0, 7.7, 3.1}) {
        graph.Update(time);
        EXPECT_NEAR(glm::length(TransformPoint(rings.WorldTransform(), shadow)), 52.0f, 1e-3f);
    }
}

TEST(Terrain, ChunksCoverTheGroundOnceThoughTheyDoNotDivideIt) {
    const Terrain terrain("ramp", Ramp(), Material::Create({}), {.chunkCells = 4});
    const auto seenFromAbove = [](glm::vec3 a, glm::vec3 b, glm::vec3 c) {
        return glm::cross(b - a, c - a).y / 2.0f;
    };
    int chunks = 0;
    float area = 0.0f;
    terrain.Visit([&](const SceneNode& node) {
        if (!node.Children().empty()) return;
        ++chunks;
        area += SumOver(dynamic_cast<const MeshNode&>(node).GetMesh()->Data(), seenFromAbove);
    });
    EXPECT_EQ(chunks, 3 * 2);
    EXPECT_NEAR(area, 10.0f * 7.0f, 1e-3f);
    EXPECT_NEAR(terrain.Ground({1.4f, 2.0f}).y, 0.75f * 6.4f, 1e-5f);
    EXPECT_TRUE(Near(terrain.Normal({1.4f, 2.0f}), {-0.6f, 0.8f, 0.0f}));
}

TEST(Terrain, DropsChunksThatAreTrimmedAway) {
    const auto keepWest = [](MeshData& chunk) {
        if (chunk.positions.front().x > -1.0f) chunk.indices.clear();
    };
    const Terrain terrain("ramp", Ramp(), Material::Create({}), {5, keepWest});
    EXPECT_EQ(terrain.Children().size(), 2U);
    EXPECT_NEAR(terrain.WorldBounds().max.x, 0.0f, 1e-5f);
}

TEST(Shapes, AHoopEnclosesTheVolumeOfAWasher) {
    const float washer = kPi * (3.0f * 3.0f - 2.0f * 2.0f) * 0.5f;
    EXPECT_NEAR(SumOver(shapes::Hoop(3.0f, 1.0f, 0.5f, 256), Volume), washer, 0.01f);
}

TEST(Shapes, TheSidesOfABarFaceOutwards) {
    const std::array path{glm::vec2(0.0f), glm::vec2(3.0f, 4.0f)};
    const MeshData bar = shapes::Bar(path, 0.2f);
    EXPECT_NEAR(SumOver(bar, Area), 4.0f * 0.2f * 5.0f, 1e-4f);
    // From the middle of one end, the missing far end would account for a third of the volume.
    EXPECT_NEAR(SumOver(bar, Volume), 0.2f * 0.2f * 5.0f * 2.0f / 3.0f, 1e-4f);
}

TEST(Noise, IsBoundedCentredAndContinuousBetweenCells) {
    constexpr int kSamples = 4000;
    Random random(2);
    float sum = 0.0f;
    for (int i = 0; i < kSamples; ++i) {
        const glm::vec3 point = random.Between(glm::vec3(-50.0f), glm::vec3(50.0f));
        ASSERT_LE(std::abs(FractalNoise(point, 5)), 1.0f);
        const glm::vec3 corner = glm::round(point);
        ASSERT_NEAR(Noise(corner - 1e-3f), Noise(corner + 1e-3f), 1e-3f);
        sum += Noise(point);
    }
    EXPECT_NEAR(sum / kSamples, 0.0f, 0.03f);
}

TEST(StarField, CrowdsIntoTheGalacticPlane) {
    const std::vector<Star> stars = StarField{.count = 10'000, .galacticPole = kRight}.Scatter(3);
    ASSERT_EQ(stars.size(), 10'000U);
    const auto inBand = std::ranges::count_if(
        stars, [](const Star& star) { return std::abs(star.direction.x) < 0.1f; });
    // By Archimedes' hat-box theorem, that band is a tenth of the sky.
    EXPECT_GT(inBand, 3 * 1000);
}

}  // namespace
}  // namespace orrery
