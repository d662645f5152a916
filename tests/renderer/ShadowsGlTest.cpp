#include "tests/support/Rig.h"

namespace orrery {
namespace {

class Shadows : public testing::Test {
protected:
    Shadows() {
        rig.Set("shadows", "on").Set("shadow_size", "512");
        rig.Add(primitives::Plane({12.0f, 12.0f}), {.specular = 0.0f});
        rig.camera =
            Camera::LookingAt({0.0f, 0.9f, 0.0f}, {}, {.fov = 150.0f});  // Below the casters.
        rig.size = {336, 336};
    }

    /// The share of its light that each pixel keeps.
    Raster<float> Kept() {
        const HdrImage shadowed = rig.Set("shadows", "on").Values();
        const HdrImage clear = rig.Set("shadows", "off").Values();
        Raster<float> kept(rig.size);
        for (std::size_t i = 0; i < kept.pixels.size(); ++i) {
            kept.pixels[i] =
                clear.pixels[i].r > 0.0f ? shadowed.pixels[i].r / clear.pixels[i].r : 1.0f;
        }
        return kept;
    }

    void ExpectShadowBetween(float left, float right) {
        const Raster<float> kept = Kept();
        const auto at = [&](float x) { return At(kept, rig.PixelOf({x, 0.0f, 0.0f})); };
        EXPECT_NEAR(at(left - 0.12f), 1.0f, 0.01f);
        EXPECT_NEAR(at(left + 0.12f), 0.0f, 0.01f);
        EXPECT_NEAR(at(right - 0.12f), 0.0f, 0.01f);
        EXPECT_NEAR(at(right + 0.12f), 1.0f, 0.01f);
    }

    MeshNode& AddCaster(Material material = {}) {
        return rig.Add(primitives::Plane({1.0f, 1.0f}), std::move(material), kUp);
    }

    Rig rig;
};

TEST_F(Shadows, ASunAt45DegreesMovesTheShadowByTheHeight) {
    AddCaster();
    rig.Add(Light::Sun(glm::vec3(1.0f), 2.0f), {}, {1.0f, -1.0f, 0.0f});
    ExpectShadowBetween(0.5f, 1.5f);
}

TEST_F(Shadows, ASpotAtTwiceTheHeightDoublesIt) {
    AddCaster();
    rig.Add(Light::Spot(glm::vec3(1.0f), 10.0f, 50.0f, 60.0f), {0.5f, 2.0f, 0.0f});
    ExpectShadowBetween(-1.5f, 0.5f);
}

TEST_F(Shadows, AnEdgeFadesOverAFewTexels) {
    AddCaster();
    rig.Add(Light::Sun(glm::vec3(1.0f), 2.0f), {});
    rig.camera = Camera::LookingAt({0.5f, 0.9f, 0.0f}, {0.5f, 0.0f, 0.0f}, {.fov = 30.0f});
    const Raster<float> kept = Kept();
    const std::span row(&kept.At(0, 168), 336);
    EXPECT_TRUE(std::ranges::is_sorted(row, [](float a, float b) { return a < b - 0.002f; }));
    EXPECT_GT(std::ranges::count_if(row, [](float k) { return k > 0.2f && k < 0.8f; }), 5);
}

TEST_F(Shadows, LightPassesThroughCutOuts) {
    AddCaster({.alphaMode = AlphaMode::CutOut,
               .baseColourMap = MapOf({2, 1}, {{0, 0, 0, 0}, {0, 0, 0, 255}})});
    rig.Add(Light::Sun(glm::vec3(1.0f), 2.0f), {});
    ExpectShadowBetween(0.0f, 0.5f);
}

TEST_F(Shadows, ANodeCanDeclineToCast) {
    AddCaster().castsShadow = false;
    rig.Add(Light::Sun(glm::vec3(1.0f), 2.0f), {});
    EXPECT_GT(std::ranges::min(Kept().pixels), 0.99f);
}

TEST_F(Shadows, AFloorDoesNotShadowItselfAtAnyAngle) {
    rig.camera = Camera::LookingAt({0.0f, 2.0f, 5.0f}, {});
    rig.size = {120, 80};
    LightNode& light = rig.Add(Light{}, {});
    for (const float height : {0.3f, 1.0f, 4.0f, 40.0f}) {
        for (const Light& kind : {Light::Sun(glm::vec3(1.0f), 2.0f),
                                  Light::Spot(glm::vec3(1.0f), 500.0f, 40.0f, 70.0f)}) {
            light.light = kind;
            light.SetPosition({3.0f, height, 2.0f}).LookAt({});
            EXPECT_GT(std::ranges::min(Kept().pixels), 0.97f) << "from a height of " << height;
        }
    }
}

TEST_F(Shadows, SpotsPastTheAtlasStillShine) {
    rig.size = {33, 33};
    for (int i = 0; i < 40; ++i)
        rig.Add(Light::Spot(glm::vec3(1.0f), 1.0f, 20.0f, 30.0f), {0.0f, 2.0f, 0.0f});
    EXPECT_NEAR(rig.Centre().r, 40.0f / 4.0f * 0.8f / kPi, 0.03f);
}

}  // namespace
}  // namespace orrery
