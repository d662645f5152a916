#include "nclgl/geometry/Primitives.h"
#include "nclgl/scene/DrawList.h"
#include "tests/support/Scratch.h"

namespace orrery {
namespace {

TEST(MeshLevels, StayNearTheSurfaceAndKeepHardEdges) {
    MeshData faceted = primitives::Sphere(2.0f, 64);
    faceted.Facet();
    faceted.uvs.clear();
    const MeshPtr ball = Mesh::Create(faceted);
    ASSERT_GE(ball->Levels().size(), 3U);
    std::size_t triangles = ball->TriangleCount();
    for (const MeshLevel& level : ball->Levels()) {
        EXPECT_LT(level.mesh->TriangleCount(), triangles * 3 / 4);
        triangles = level.mesh->TriangleCount();
        const MeshData& mesh = level.mesh->Data();
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto at = [&](std::size_t corner) {
                return mesh.positions[mesh.indices[i + corner]];
            };
            const glm::vec3 middle = (at(0) + at(1) + at(2)) / 3.0f;
            ASSERT_LT(2.0f - glm::length(middle), 2.0f * level.lookError);
            ASSERT_GT(glm::dot(mesh.normals[mesh.indices[i]], glm::normalize(middle)), 0.7f);
        }
    }
}

TEST(MeshLevels, AreChosenByDistanceAndOnlyWhenAskedFor) {
    SceneNode root("");
    auto& ball =
        root.Add<MeshNode>("", Mesh::Create(primitives::Sphere(1.0f, 64)), Material::Create({}));
    const auto drawn = [&](float distance, float angle) -> std::size_t {
        ball.SetPosition(kForward * distance);
        DrawList list;
        list.Build(root, {}, 1.0f, {.meshAngle = angle});
        return list.Opaque().empty() ? 0 : (*list.Opaque()[0].mesh)->TriangleCount();
    };
    const std::size_t full = ball.GetMesh()->TriangleCount();
    EXPECT_EQ(drawn(9000.0f, 0.0f), full);
    EXPECT_EQ(drawn(4.0f, 0.001f), full);
    EXPECT_THAT(drawn(200.0f, 0.001f), testing::AllOf(testing::Gt(0U), testing::Lt(full / 8)));
    EXPECT_EQ(drawn(9000.0f, 0.001f), 0U);
}

}  // namespace
}  // namespace orrery
