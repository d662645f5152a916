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
    const double before = Total(rig.Values());
    rig.renderer.SetView("bloom");
    const HdrImage glow = rig.Values();
    EXPECT_NEAR(Total(glow) / before, 1.0, 0.02);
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

TEST_F(Post, BlurKeepsEnergy) {
    rig.size = {128, 128};
    rig.AddCard(0.5f, Glowing(glm::vec3(1.0f)));
    const double before = Total(rig.Values());
    rig.renderer.SetView("blur");
    EXPECT_NEAR(Total(rig.Values()) / before, 1.0, 0.01);
}

TEST_F(Post, NeutralShowsABaseColourAsItIsAndBendsHighlights) {
    rig.Set("tonemap", "neutral");
    const glm::vec3 base(0.7f, 0.3f, 0.1f);
    EXPECT_TRUE(Near(Shown(base + 0.04f), Bytes(base), 1.0f));
    // 1 - 0.24² / (1.96 + 0.24 - 0.76), from the specification.
    EXPECT_TRUE(Near(Shown(glm::vec3(2.0f)), Bytes(glm::vec3(0.96f)), 1.0f));
}

TEST_F(Post, ALookUpTableMapsDisplayColours) {
    // It swaps red and blue, and inverts green.
    const Scratch scratch;
    rig.Set("lut",
            scratch
                .Write("a.cube",
                       "LUT_3D_SIZE 2\n0 1 0\n0 1 1\n0 0 0\n0 0 1\n1 1 0\n1 1 1\n1 0 0\n1 0 1\n")
                .string());
    const glm::vec3 plain = Bytes({0.6f, 0.3f, 0.05f});
    EXPECT_TRUE(Near(Shown({0.6f, 0.3f, 0.05f}), {plain.b, 255.0f - plain.g, plain.r}, 1.5f));
}

TEST_F(Post, AVignetteDimsTheCornersAlone) {
    rig.Set("vignette", "0.75");
    EXPECT_TRUE(Near(Shown(glm::vec3(0.8f)), Bytes(glm::vec3(0.8f)), 1.0f));
    EXPECT_TRUE(Near(rig.Picture().At(0, 0), Bytes(glm::vec3(0.2f)), 2.0f));
}

TEST_F(Post, DitheringShowsALevelBetweenTwoBytes) {
    rig.Set("dither", "on");
    const double level = std::pow((60.5 / 255.0 + 0.055) / 1.055, 2.4);
    Shown(glm::vec3(static_cast<float>(level)));
    EXPECT_NEAR(MeanByte(rig.Picture()), 60.5, 0.3);
}

TEST_F(Post, AutomaticExposureGivesMidGreyAtOnceInAFileAndSlowlyInTheWindow) {
    rig.Set("auto_exposure", "on").Set("adaptation", "1");
    EXPECT_TRUE(Near(Shown(glm::vec3(0.01f)), Bytes(glm::vec3(0.08f)), 1.0f))
        << "three stops at most";
    rig.Set("auto_exposure_limit", "5");
    for (const float level : {0.01f, 400.0f, 1.0f})
        EXPECT_TRUE(Near(Shown(glm::vec3(level)), Bytes(glm::vec3(0.18f)), 1.0f));

    // Of a step of two stops, 1 / e is left after the time of adaptation.
    field->SetMaterial(Material::Create(Glowing(glm::vec3(4.0f))));
    rig.LivePicture(0.5f);
    EXPECT_NEAR(MeanByte(rig.LivePicture(0.5f)), SrgbByte(0.18 * std::exp2(2.0 / std::exp(1.0))),
                1.0);
}

}  // namespace
}  // namespace orrery
