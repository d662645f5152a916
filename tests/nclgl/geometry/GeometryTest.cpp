#include "nclgl/Random.h"
#include "nclgl/geometry/HeightMap.h"
#include "nclgl/geometry/Polygon.h"
#include "nclgl/geometry/Primitives.h"
#include "tests/support/Scratch.h"

namespace orrery {
namespace {

/// Checks the volume, which is negative if the winding is inside out, and that normals agree.
void ExpectSolid(const MeshData& data, float expectedVolume) {
    const Mesh mesh(data);
    const MeshData& d = mesh.Data();
    float volume = 0.0f;
    for (std::size_t i = 0; i < d.indices.size(); i += 3) {
        const std::array corners{d.positions[d.indices[i]], d.positions[d.indices[i + 1]],
                                 d.positions[d.indices[i + 2]]};
        volume += glm::dot(corners[0], PolygonNormal(corners)) / 6.0f;
        ASSERT_GT(glm::dot(glm::normalize(PolygonNormal(corners)), d.normals[d.indices[i]]), 0.95f)
            << d.name;
    }
    EXPECT_NEAR(volume / expectedVolume, 1.0f, 0.035f) << d.name;
}

TEST(Primitives, HaveTheVolumesOfTheirFormulae) {
    ExpectSolid(primitives::Box({1, 2, 3}), 6.0f);
    ExpectSolid(primitives::Sphere(2.0f), 4.0f / 3.0f * kPi * 8.0f);
    ExpectSolid(primitives::Cylinder(2.0f, 3.0f), kPi * 4.0f * 3.0f);
    ExpectSolid(primitives::Cone(2.0f, 3.0f), kPi * 4.0f);
    ExpectSolid(primitives::Torus(3.0f, 1.0f), 2.0f * kPi * kPi * 3.0f);
}

TEST(Mesh, TangentsFollowMirroredUvs) {
    MeshData plane = primitives::Plane({1, 1});
    EXPECT_EQ(Mesh(plane).Data().tangents[0], glm::vec4(1, 0, 0, 1));
    for (glm::vec2& uv : plane.uvs) uv.x = 1.0f - uv.x;
    EXPECT_EQ(Mesh(plane).Data().tangents[0], glm::vec4(-1, 0, 0, -1));
}

TEST(Mesh, RefusesDataThatContradictsItself) {
    const auto error = [](const MeshData& data) { return ErrorFrom([&] { Mesh::Create(data); }); };
    const std::vector<glm::vec3> three{{0, 0, 0}, {1, 0, 0}, {0, 1, 0}};
    EXPECT_THAT(error({.positions = three, .indices = {0, 1, 3}}), HasSubstr("uses vertex 3"));
    EXPECT_THAT(error({.positions = three, .normals = {kUp}, .indices = {0, 1, 2}}),
                HasSubstr("3 positions but 1"));
    EXPECT_THAT(error({.positions = {glm::vec3(NAN)}}), HasSubstr("not a finite number"));
}

TEST(Polygon, RandomStarsAreCutInsideTheirOutlines) {
    Random random(4);
    for (std::size_t count = 4; count < 60; ++count) {
        const glm::quat tilt = Facing(random.Direction());
        std::vector<glm::vec3> corners;
        for (std::size_t i = 0; i < count; ++i) {
            const float angle = 2.0f * kPi * static_cast<float>(i) / static_cast<float>(count);
            corners.push_back(tilt * glm::vec3(std::cos(angle), std::sin(angle), 0.0f) *
                              random.Between(0.1f, 1.0f));
        }
        std::vector<std::uint32_t> t;
        Triangulate(corners, t);
        ASSERT_EQ(t.size(), 3 * (count - 2));
        // A triangle outside the outline would have to be cancelled by one that faces the other
        // way.
        float area = 0.0f;
        for (std::size_t i = 0; i < t.size(); i += 3) {
            area += glm::length(
                PolygonNormal(std::array{corners[t[i]], corners[t[i + 1]], corners[t[i + 2]]}));
        }
        EXPECT_NEAR(area, glm::length(PolygonNormal(corners)), 1e-4f);
    }
}

TEST(HeightMap, AnswersForARamp) {
    Raster<float> heights({5, 3});
    for (int z = 0; z < 3; ++z) {
        for (int x = 0; x < 5; ++x) heights.At(x, z) = static_cast<float>(x - 2);
    }
    const HeightMap ramp(heights, {8.0f, 2.0f});
    EXPECT_NEAR(ramp.HeightAt({1.3f, 0.4f}), 0.65f, 1e-5f);
    EXPECT_NEAR(ramp.HeightAt({99.0f, 0.0f}), 2.0f, 1e-5f);
    EXPECT_TRUE(Near(ramp.NormalAt({4.0f, 1.0f}), glm::normalize(glm::vec3(-1, 2, 0))));
}

TEST(HeightMap, HeightsLieOnItsOwnTriangles) {
    Random random(9);
    const HeightMap map(
        Raster<float>::Generate({6, 6}, [&](glm::vec2) { return random.Between(0.0f, 3.0f); }),
        {10.0f, 7.0f});
    const MeshData mesh = map.BuildMesh({1, 2}, {4, 3});
    ASSERT_EQ(mesh.indices.size(), 4U * 3U * 6U);
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const auto corner = [&](std::size_t k) { return mesh.positions[mesh.indices[i + k]]; };
        const glm::vec3 point = 0.5f * corner(0) + 0.3f * corner(1) + 0.2f * corner(2);
        EXPECT_NEAR(map.HeightAt({point.x, point.z}), point.y, 1e-4f);
    }
}

}  // namespace
}  // namespace orrery
