#include "nclgl/geometry/Primitives.h"
#include "nclgl/scene/DrawList.h"
#include "tests/support/Scratch.h"

namespace orrery {
namespace {

class DrawLists : public testing::Test {
protected:
    SceneNode& Add(glm::vec3 position, const MaterialPtr& material, SceneNode* parent = nullptr) {
        return (parent ? parent : &root)
            ->Add<MeshNode>("cube", cube, material)
            .SetPosition(position);
    }

    /// The z of each instance, in drawing order. The camera is at the origin, looking down -Z.
    std::vector<float> Depths(const DrawListOptions& options = {}) {
        list.Build(root, {}, 1.0f, options);
        std::vector<float> depths;
        for (const Instance& instance : list.Instances())
            depths.push_back(instance.worldFromModel[2].w);
        return depths;
    }

    SceneNode root{"root"};
    DrawList list;
    MeshPtr cube = Mesh::Create(primitives::Box(glm::vec3(1.0f)));
    MaterialPtr stone = Material::Create({});
    MaterialPtr wood = Material::Create({});
    MaterialPtr glass = Material::Create({.transmission = 1.0f});
};

using testing::ElementsAre;

TEST_F(DrawLists, CullsWhatIsOutsideUnlessToldNotTo) {
    Add({0, 0, -5}, stone);
    Add({0, 0, 5}, stone);
    Add({50, 0, -6}, stone);
    Add({3.6f, 0, -7}, stone);  // Its centre is outside, but one edge is in.
    EXPECT_THAT(Depths(), ElementsAre(-5, -7));
    EXPECT_THAT(Depths({.culling = false}), ElementsAre(5, -5, -6, -7));
}

TEST_F(DrawLists, AChildInViewIsDrawnThoughItsParentIsNot) {
    Add({0, 0, -15}, stone, &Add({0, 0, 10}, stone));
    EXPECT_THAT(Depths(), ElementsAre(-5));
}

TEST_F(DrawLists, ANodeThatIsNeverCulledSurvivesItsBranch) {
    SceneNode& behind = Add({0, 0, 10}, stone);
    SceneNode& kept = Add({0, 0, 1}, stone, &behind);
    Add({0, 0, 2}, stone, &behind);
    EXPECT_THAT(Depths(), ElementsAre());
    kept.SetCullable(false);
    EXPECT_THAT(Depths(), ElementsAre(11));
}

TEST_F(DrawLists, OpaqueIsGroupedByStateThenFrontToBack) {
    for (const float z : {-4.0f, -8.0f, -2.0f}) {
        Add({0, 0, z - 1}, wood);
        Add({0, 0, z}, stone);
    }
    EXPECT_THAT(Depths(), ElementsAre(-2, -4, -8, -3, -5, -9));
    ASSERT_EQ(list.Opaque().size(), 2U) << "repeats are instanced";
    EXPECT_EQ(list.Opaque()[1].firstInstance, 3U);
    EXPECT_EQ(list.Opaque()[1].instanceCount, 3U);
    Depths({.batching = false});
    EXPECT_EQ(list.Opaque().size(), 6U);
}

TEST_F(DrawLists, TransparentIsBackToFrontAcrossMaterials) {
    const MaterialPtr gauze = Material::Create({.alphaMode = AlphaMode::Blend});
    Add({0, 0, -2}, glass);
    Add({0, 0, -6}, glass);
    Add({0, 0, -4}, gauze);
    EXPECT_THAT(Depths(), ElementsAre(-6, -4, -2));
    EXPECT_EQ(list.Transparent().size(), 3U);
    EXPECT_THAT(Depths({.purpose = DrawListOptions::Purpose::Shadow}), ElementsAre());
}

TEST_F(DrawLists, MirrorImagesGetABatchOfTheirOwn) {
    Add({0, 0, -2}, stone).SetScale({-1, 1, 1});
    Add({0, 0, -3}, stone).SetScale({-1, -1, 1});
    EXPECT_THAT(Depths(), ElementsAre(-3, -2));
    EXPECT_FALSE(list.Opaque()[0].mirrored);
    EXPECT_TRUE(list.Opaque()[1].mirrored);
}

}  // namespace
}  // namespace orrery
