#include "scenes/nodes/Finishes.h"
#include "scenes/nodes/Water.h"
#include "tests/support/Rig.h"

namespace orrery {
namespace {

/// A red card stands over a level mirror, off to one side, under a blue sky.
class Mirror : public testing::Test {
protected:
    Mirror() {
        rig.size = {240, 240};
        rig.camera = Camera::LookingAt({0.0f, 1.0f, 5.0f}, {0.3f, 0.0f, 0.0f});
        rig.SetSky({0.0f, 0.0f, 1.0f}).Set("ibl", "on");
        rig.AddCard(0.6f, Glowing({1.0f, 0.0f, 0.0f}), {0.7f, 0.8f, 0.0f});
    }

    void ExpectTheCardUpsideDown(float reflectance) {
        const HdrImage image = rig.Values();
        const auto at = [&](glm::vec2 offset) {
            return At(image, rig.PixelOf({0.7f + offset.x, offset.y - 0.8f, 0.0f}));
        };
        EXPECT_TRUE(Near(at({}), {reflectance, 0.0f, 0.0f}, 0.02f));
        for (const glm::vec2 way : {glm::vec2(1, 0), {-1, 0}, {0, 1}, {0, -1}}) {
            EXPECT_GT(at(0.25f * way).r, 0.7f * reflectance);
            EXPECT_LT(at(0.35f * way).r, 0.1f * reflectance);
            EXPECT_GT(at(0.35f * way).b, 0.6f * reflectance) << "the sky";
        }
    }

    Water& AddWater(WaterLook look = {}) {
        look.deep = {};
        look.foam = look.steepness = 0.0f;
        return rig.scene.Root().Add<Water>("water", look);
    }

    Rig rig;
};

TEST_F(Mirror, WaterShowsTheImageWhereGeometrySaysAndAsBrightAsFresnelDoes) {
    AddWater();
    const float cosine = glm::normalize(glm::vec3(0.7f, 1.8f, 5.0f)).y;
    ExpectTheCardUpsideDown(0.02f + 0.98f * std::pow(1.0f - cosine, 5.0f));
}

TEST_F(Mirror, WaterMirrorsWhatIsOffTheScreenButNotWhatIsBeneathIt) {
    AddWater({.clarity = 0.01f});
    rig.AddCard(1.0f, Glowing({0.0f, 1.0f, 0.0f}), {0.7f, -0.9f, 2.0f});
    rig.camera = Camera::LookingAt(rig.camera.position, {0.7f, -0.8f, 0.0f}, {.fov = 3.0f});
    const glm::vec3 seen = rig.Centre();
    EXPECT_GT(seen.r, 0.1f);
    EXPECT_LT(seen.g, 0.001f);
}

TEST_F(Mirror, WaterTintsItsBedByDepthFadesAtTheShoreAndHasATide) {
    AddWater({.shallow = {0.5f, 0.25f, 1.0f}, .clarity = 1.0f, .tide = 0.5f, .tidePeriod = 4.0f});
    MeshNode& bed = rig.Add(primitives::Plane({9.0f, 9.0f}), Glowing({1.0f, 1.0f, 0.0f}), -kUp);
    rig.camera = Camera::LookingAt({-2.0f, 3.0f, 0.0f}, {-2.0f, 0.0f, 0.0f});
    rig.size = {33, 33};
    EXPECT_TRUE(Near(rig.Centre(), {0.49f, 0.245f, 0.02f}, 0.005f));
    bed.SetPosition(-0.5f * kUp);
    rig.scene.UpdateScene(1.0);
    EXPECT_TRUE(Near(rig.Centre(), {0.49f, 0.245f, 0.02f}, 0.005f));
    bed.SetPosition(0.49f * kUp);
    EXPECT_TRUE(Near(rig.Centre(), {1.0f, 1.0f, 0.0f}, 0.005f));
}

TEST_F(Mirror, ScreenSpaceReflectionsShowItTooAndFadeToTheSky) {
    rig.Add(primitives::Plane({20.0f, 20.0f}),
            {.baseColour = glm::vec3(1.0f), .metallic = 1.0f, .roughness = 0.0f});
    EXPECT_TRUE(Near(rig.ValueAt({0.7f, -0.8f, 0.0f}), {0.0f, 0.0f, 1.0f}, 0.02f));
    rig.Set("ssr", "on");
    ExpectTheCardUpsideDown(1.0f);
}

TEST(Refraction, AGlassBallBendsARayAsSnellSays) {
    Rig rig;
    rig.size = {201, 201};
    rig.scene.environment.sky =
        CubeMap::Generate("ways", 64, [](glm::vec3 d) { return d * glm::vec3(1, 1, 0) + 1.0f; });
    rig.Set("skybox", "on").Set("ibl", "on");
    rig.camera = Camera::LookingAt({0.0f, 0.0f, 30.0f}, {}, {.fov = 3.0f});
    Material& glass = *rig.Add(primitives::Sphere(0.5f, 128), finishes::Glass()).GetMaterial();
    glass.baseColour = glm::vec3(1.0f);
    glass.dispersion = 0.0f;
    glass.specular = 0.0f;
    for (const float index : {1.33f, 1.5f}) {
        glass.refractiveIndex = index;
        const float turned = 2.0f * (std::asin(0.5f) - std::asin(0.5f / index));
        EXPECT_NEAR(rig.ValueAt({0.25f, 0.0f, 0.0f}).r, 1.0f - std::sin(turned), 0.03f);
    }
}

TEST(Coat, MirrorsFourPercentOfTheSkyHeadOn) {
    Rig rig;
    rig.SetSky(glm::vec3(1.0f)).Set("ibl", "on");
    rig.AddCard(2.0f, {.baseColour = {0.5f, 0.0f, 0.0f}, .specular = 0.0f, .coat = 1.0f});
    EXPECT_TRUE(Near(rig.Centre(), {0.52f, 0.04f, 0.04f}, 0.005f));
}

}  // namespace
}  // namespace orrery
