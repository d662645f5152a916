#include "tests/support/Rig.h"

namespace orrery {
namespace {

TEST(Flare, ShowsOnlyAsMuchAsItsLightDoes) {
    Rig rig;
    rig.size = {301, 301};
    rig.Add(Light{.intensity = 50.0f, .flare = 1.0f}, {0.0f, 0.0f, -2.0f});
    rig.renderer.SetView("flare");
    const double open = Total(rig.Values());
    EXPECT_GT(open, 10.0);

    MeshNode& wall = rig.AddCard(4.0f, Glowing({}), {0.0f, 0.0f, -3.0f});
    EXPECT_EQ(Total(rig.Values()), open) << "behind the light";
    wall.SetPosition({2.0f, 0.0f, 0.0f});
    EXPECT_NEAR(Total(rig.Values()) / open, 0.5, 0.2);
    wall.SetPosition({});
    EXPECT_EQ(Total(rig.Values()), 0.0);
}

TEST(DepthOfField, SpreadsAnEdgeOverAThinLenssCircle) {
    Rig rig;
    rig.size = {200, 200};
    rig.AddCard(20.0f, Glowing(glm::vec3(1.0f)), {10.0f, 0.0f, 0.0f});
    rig.AddCard(40.0f, Glowing({}), {0.0f, 0.0f, -0.001f});
    rig.Set("aperture", "0.05").renderer.SetView("dof");
    const HdrImage sharp = rig.Set("focus", "3").Values();
    EXPECT_NEAR(sharp.At(99, 100).r, 0.0f, 0.01f);
    EXPECT_NEAR(sharp.At(100, 100).r, 1.0f, 0.01f);

    // The radius is 0.05 × 200 × (1 - 0.6 / 3) = 8 pixels. A chord at 4.5 cuts off 16% of that
    // disc.
    const HdrImage soft = rig.Set("focus", "0.6").Values();
    EXPECT_NEAR(soft.At(95, 100).r, 0.16f, 0.05f);
    EXPECT_NEAR(soft.At(104, 100).r, 0.84f, 0.05f);
    EXPECT_NEAR(soft.At(88, 100).r, 0.0f, 0.01f);
    EXPECT_NEAR(Total(soft) / Total(sharp), 1.0, 0.01);
}

class Taa : public testing::Test {
protected:
    Taa() { rig.size = {96, 96}; }

    /// A dim, chequered backdrop, which a careless history would smear.
    void AddBackdrop() {
        const Rgba8 dark(20, 20, 20, 255), light(90, 90, 90, 255);
        rig.AddCard(12.0f,
                    {.baseColour = glm::vec3(1.0f),
                     .unlit = true,
                     .baseColourMap = MapOf({2, 2}, {dark, light, light, dark}),
                     .uvScale = glm::vec2(9.0f)},
                    2.0f * kForward);
    }

    Rig rig;
    MeshNode& box = rig.AddCard(1.0f, Glowing(glm::vec3(0.6f)));
};

TEST_F(Taa, AStillHasConvergedOnTheTrueCoverage) {
    // The card's edge leaves 0.3 of pixel 60 covered.
    const float pixel = 2.0f * rig.camera.lens.HalfHeightAt(3.0f) / 96.0f;
    box.SetPosition({12.3f * pixel - 0.5f, 0.0f, 0.0f});
    const HdrImage still = rig.Set("aa", "taa").Values();
    EXPECT_NEAR(still.At(60, 48).r, 0.3f * 0.6f, 0.02f);
    EXPECT_NEAR(still.At(59, 48).r, 0.6f, 0.001f);
    EXPECT_EQ(still.At(61, 48).r, 0.0f);
}

TEST_F(Taa, FollowsAMovingObjectAndCameraAndLeavesNoGhost) {
    box.SetRotation(glm::angleAxis(0.17f, kForward) * glm::angleAxis(kPi / 2, kRight));
    AddBackdrop();
    rig.Set("aa", "taa");
    Image live;
    for (int frame = 0; frame < 30; ++frame) {
        box.SetPosition(kRight * (0.04f * static_cast<float>(frame) - 0.6f));
        rig.camera.position.y += 0.01f;
        live = rig.LivePicture(1.0f / 60);
    }
    const Image truth = rig.Picture();
    const Image jagged = rig.Set("aa", "off").Picture();
    EXPECT_GT(Psnr(live, truth), Psnr(jagged, truth) + 2.0);
    EXPECT_LE(At(live, rig.PixelOf({-0.1f, 0.0f, 0.0f})).r, 91) << "where it has just been";
}

TEST_F(Taa, MotionVectorsSayHowFarASurfaceHasMoved) {
    rig.renderer.SetView("motion");
    EXPECT_TRUE(Near(rig.Picture().At(48, 48), glm::vec3(127.5f), 1.0f)) << "a still has none";
    rig.LivePicture(0.1f);
    box.SetPosition(kRight * 0.03f);
    const float share = 0.03f / (2.0f * rig.camera.lens.HalfHeightAt(3.0f));
    EXPECT_TRUE(Near(rig.LivePicture(0.1f).At(48, 48),
                     255.0f * glm::vec3(0.5f + 20.0f * share, 0.5f, 0.5f), 1.5f));
}

}  // namespace
}  // namespace orrery
