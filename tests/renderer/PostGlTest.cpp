#include "tests/support/Rig.h"

namespace orrery {
namespace {

class Post : public testing::Test {
protected:
    /// The bytes that a field of this radiance is shown as.
    glm::vec3 Shown(glm::vec3 radiance) {
        if (!field) field = &rig.AddCard(50.0f, {});
        field->SetMaterial(Material::Create(Glowing(radiance)));
        return At(rig.Picture(), rig.size / 2);
    }
    static glm::vec3 Bytes(glm::vec3 linear) {
        return {SrgbByte(linear.r), SrgbByte(linear.g), SrgbByte(linear.b)};
    }

    Rig rig;
    MeshNode* field = nullptr;
};

TEST_F(Post, BareIsRadianceClampedToSrgb) {
    for (const float level : {0.0f, 0.002f, 0.02f, 0.18f, 0.5f, 1.0f}) {
        const glm::vec3 radiance(level, level / 2, level * 3);
        EXPECT_TRUE(Near(Shown(radiance), Bytes(radiance), 1.0f));
    }
}

TEST_F(Post, ExposureIsInStopsAndLeavesRadianceAlone) {
    rig.Set("exposure", "-2");
    EXPECT_TRUE(Near(Shown({2.0f, 1.0f, 0.5f}), Bytes({0.5f, 0.25f, 0.125f}), 1.0f));
    EXPECT_TRUE(Near(rig.Centre(), {2.0f, 1.0f, 0.5f}));
    rig.Set("colour_correction", "off");
    EXPECT_TRUE(Near(Shown(glm::vec3(0.5f)), Bytes(glm::vec3(0.5f)), 1.0f));
}

TEST_F(Post, ToneMappersKeepHighlightsApart) {
    rig.Set("tonemap", "reinhard");
    EXPECT_TRUE(Near(Shown({1.0f, 3.0f, 0.25f}), Bytes({0.5f, 0.75f, 0.2f}), 1.0f));
    rig.Set("tonemap", "filmic");
    EXPECT_TRUE(Near(Shown(glm::vec3(0.18f)), Bytes(glm::vec3(0.18f)), 1.0f));
    EXPECT_LT(Shown(glm::vec3(2.0f)).r, Shown(glm::vec3(6.0f)).r);
    EXPECT_TRUE(Near(Shown({60000.0f, 0.0f, 0.0f}), glm::vec3(255.0f), 1.0f))
        << "it burns to white";
}

TEST_F(Post, ContrastPivotsOnMidGrey) {
    rig.Set("contrast", "2");
    EXPECT_TRUE(Near(Shown({0.09f, 0.18f, 0.36f}), Bytes({0.045f, 0.18f, 0.72f}), 1.0f));
}

TEST_F(Post, NoSaturationLeavesLuminance) {
    rig.Set("saturation", "0");
    EXPECT_TRUE(Near(Shown({0.0f, 1.0f, 0.0f}), Bytes(glm::vec3(0.7152f)), 1.0f));
}

TEST_F(Post, WhiteBalanceTakesOutALampsColour) {
    const glm::vec3 tungsten = 0.4f * glm::vec3(1.0f, 0.5f, 0.2f);  // About 3,200 K.
    const glm::vec3 before = Shown(tungsten);
    rig.Set("white_balance", "3200");
    const glm::vec3 after = Shown(tungsten);
    EXPECT_LT(std::abs(after.r - after.b), 0.25f * (before.r - before.b));
}

TEST_F(Post, BlurTurnsAnEdgeIntoTheErrorFunctionBothWays) {
    rig.size = {100, 100};
    rig.AddCard(20.0f, Glowing(glm::vec3(1.0f)),
                {10.0f, -10.0f, 0.0f});  // The bottom right quarter.
    rig.renderer.SetView("blur");
    for (const int radius : {6, 21}) {
        const HdrImage blurred = rig.Set("blur_radius", std::to_string(radius)).Values();
        for (int i = 25; i < 75; ++i) {
            const double expected =
                0.5 + 0.5 * std::erf((i - 49.5) / (radius / 3.0 * std::sqrt(2.0)));
            EXPECT_NEAR(blurred.At(i, 90).r, expected, 0.012);
            EXPECT_NEAR(blurred.At(90, i).r, expected, 0.012);
        }
    }
}

TEST_F(Post, BloomSpreadsLightWithoutAddingAny) {
    rig.size = {256, 256};
    rig.AddCard(0.1f, Glowing(glm::vec3(100.0f)));
    const auto total = [](const HdrImage& image) {
        double sum = 0.0;
        for (const glm::vec3 pixel : image.pixels) sum += pixel.r;
        return sum;
    };
    const double before = total(rig.Values());
    rig.renderer.SetView("bloom");
    const HdrImage glow = rig.Values();
    EXPECT_NEAR(total(glow) / before, 1.0, 0.02);
    EXPECT_GT(glow.At(148, 128).r, 0.01f);
}

TEST_F(Post, FxaaBringsEdgesCloserToSupersampling) {
    rig.size = {120, 120};
    rig.Add(primitives::Box(glm::vec3(1.2f)), Glowing(glm::vec3(0.6f)))
        .SetRotation(glm::angleAxis(0.17f, kForward));
    const Image jagged = rig.Picture();
    const Image smoothed = rig.Set("aa", "fxaa").Picture();
    const Image reference = rig.Set("aa", "off").Set("render_scale", "2").Picture();
    EXPECT_GT(Psnr(smoothed, reference), Psnr(jagged, reference) + 2.0);
    EXPECT_EQ(smoothed.At(60, 60), jagged.At(60, 60));
}

}  // namespace
}  // namespace orrery
