#include "tests/support/Rig.h"

namespace orrery {
namespace {

class Foggy : public testing::Test {
protected:
    Foggy() {
        rig.Set("fog", "on");
        fog.colour = glm::vec3(0.0f, 1.0f, 0.0f);
    }

    Rig rig;
    Fog& fog = rig.scene.environment.fog;
    MeshNode& card = rig.AddCard(10.0f, Glowing({1.0f, 0.0f, 0.0f}));
};

TEST_F(Foggy, ExponentialSquaredFogFollowsItsCurveOnOpaqueAndBlendedSurfaces) {
    fog.density = 0.02f;
    for (const AlphaMode mode : {AlphaMode::Opaque, AlphaMode::Blend}) {
        card.GetMaterial()->alphaMode = mode;
        for (const float distance : {5.0f, 30.0f, 50.0f, 100.0f}) {
            rig.camera.position.z = distance;
            const float kept = std::exp(-std::pow(0.02f * distance, 2.0f));
            EXPECT_TRUE(Near(rig.Centre(), {kept, 1.0f - kept, 0.0f}, 0.002f)) << distance;
        }
    }
    EXPECT_TRUE(Near(rig.Set("fog", "off").Centre(), {1.0f, 0.0f, 0.0f}));
}

TEST_F(Foggy, HeightFogIsTheSumAlongTheRay) {
    fog = {.groundDensity = 0.05f, .baseHeight = -2.0f, .thickness = 6.0f, .colour = fog.colour};
    for (const glm::vec3 eye :
         {glm::vec3(0.0f, 0.0f, 20.0f), {5.0f, 30.0f, 20.0f}, {0.0f, -6.0f, 9.0f}}) {
        rig.camera = Camera::LookingAt(eye, {});
        float depth = 0.0f;
        for (int i = 0; i < 1000; ++i) {
            const float height = eye.y * (static_cast<float>(i) + 0.5f) / 1000.0f;
            depth += 0.05f * std::exp(-(height + 2.0f) / 6.0f) * glm::length(eye) / 1000.0f;
        }
        EXPECT_NEAR(rig.Centre().r, std::exp(-depth), 0.003f) << eye.y;
    }
}

TEST(Beams, ScatterTheLightInsideTheConeExceptInShadow) {
    Rig rig;
    rig.size = {161, 161};
    Light spot = Light::Spot(glm::vec3(1.0f), 100.0f, 29.5f, 30.0f, 100.0f);
    spot.beam = 0.1f;
    rig.Add(spot, kUp);
    rig.Set("beams", "on").Set("shadows", "on").Set("shadow_size", "256");

    // A ray that passes 1 m beneath the light spans 60° of it, and 1 / distance² sums to that
    // angle.
    const float expected = 100.0f * 0.1f / (4.0f * kPi) * glm::radians(59.5f);
    EXPECT_NEAR(rig.Centre().r / expected, 1.0f, 0.05f);
    EXPECT_EQ(rig.ValueAt({1.0f, 0.0f, 0.0f}).r, 0.0f);

    rig.Add(primitives::Plane({1.0f, 1.0f}), Glowing({}), 0.6f * kUp);
    EXPECT_EQ(rig.Centre().r, 0.0f);
}

TEST(Occlusion, HalvesTheSkyInACornerAndLeavesOpenGroundAndDirectLight) {
    Rig rig;
    rig.size = {200, 200};
    rig.Add(primitives::Plane({20.0f, 20.0f}), {.specular = 0.0f});
    rig.AddCard(20.0f, {});
    rig.camera = Camera::LookingAt({0.0f, 4.0f, 6.0f}, {});
    rig.SetSky(glm::vec3(1.0f)).Set("ibl", "on").Set("ao", "on");
    const glm::vec3 corner(0.0f, 0.0f, 0.06f);
    EXPECT_NEAR(rig.ValueAt({0.0f, 0.0f, 2.5f}).r, 0.8f, 0.01f);
    const float dimmed = rig.ValueAt(corner).r;
    EXPECT_NEAR(dimmed, 0.4f, 0.16f);

    rig.Add(Light::Sun(glm::vec3(1.0f), kPi), {});
    EXPECT_NEAR(rig.ValueAt(corner).r - dimmed, 0.8f, 0.01f);
}

}  // namespace
}  // namespace orrery
