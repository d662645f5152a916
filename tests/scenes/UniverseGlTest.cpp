// Each of the universe scene's own keys, by what it does to the picture.

#include <gtest/gtest.h>

#include "scenes/universe/UniverseScene.h"
#include "tests/support/Rig.h"

namespace orrery {
namespace {

constexpr glm::ivec2 kSize{96, 54};

glm::vec3 Mean(const HdrImage& image) {
    glm::vec3 sum(0.0f);
    for (const glm::vec3 pixel : image.pixels) sum += pixel;
    return sum / static_cast<float>(image.pixels.size());
}

/// The share of pixels in which `a` is brighter than `b` by more than a tenth.
float Brighter(const HdrImage& a, const HdrImage& b) {
    float count = 0.0f;
    for (std::size_t i = 0; i < a.pixels.size(); ++i)
        count += Luminance(a.pixels[i]) > 1.1f * Luminance(b.pixels[i]) + 1e-3f ? 1.0f : 0.0f;
    return count / static_cast<float>(a.pixels.size());
}

float Changed(const HdrImage& a, const HdrImage& b) {
    return Brighter(a, b) + Brighter(b, a);
}

struct UniverseKeys : testing::Test {
    UniverseKeys() {
        ApplyQuality(settings, Quality::Low);
        settings.Set("shadows", "off");
        settings.Set("lod_error", "0.3");  // So small a picture would otherwise have no hens.
        scene.UpdateScene(0.0);
    }

    void Look(const std::string& name) {
        for (const CameraNode* node : scene.Graph().Cameras()) {
            if (node->Name() == name) camera = node->WorldCamera();
        }
    }
    HdrImage Draw() {
        scene.UpdateScene(scene.Time());
        return renderer.RenderValues(renderer.Prepare(scene, camera, kSize)).ReadFloats();
    }
    /// Holds a key while time passes, and then draws.
    HdrImage Press(const char* key, double seconds = 0.0) {
        input.OnKey(key, true);
        scene.UpdateScene(scene.Time() + seconds);
        input.OnKey(key, false);
        input.BeginFrame();
        return Draw();
    }
    /// What the saucer adds to the picture, or takes from it.
    HdrImage SaucerAlone() {
        HdrImage image = Draw();
        scene.Root().Find("Saucer")->SetVisible(false);
        const HdrImage without = Draw();
        scene.Root().Find("Saucer")->SetVisible(true);
        for (std::size_t i = 0; i < image.pixels.size(); ++i) image.pixels[i] -= without.pixels[i];
        return image;
    }

    Settings settings;
    Renderer renderer{settings};
    Input input;
    UniverseScene scene{{settings, input}};
    Camera camera;
};

TEST_F(UniverseKeys, TheLanternGlowsAndCastsMovingShadowsOnlyWhileLit) {
    const glm::vec3 flame = scene.Root().Find("Lantern")->WorldPosition();
    camera = Camera::LookingAt(flame + glm::vec3(0.8f, 0.0f, 0.0f), flame);
    const auto glow = [this] { return At(Draw(), kSize / 2).r; };
    EXPECT_GT(glow(), 3.0f);
    Press("1");
    EXPECT_EQ(scene.requests.note, "lantern = off");
    EXPECT_LT(glow(), 0.5f);

    // With no sun, and nothing else that moves, any shadow in the yard is the lantern's.
    settings.Set("sun", "off");
    settings.Set("shadow_size", "128");
    for (const char* name : {"Saucer", "Chickens"}) scene.Root().Find(name)->SetVisible(false);
    camera = Camera::LookingAt(flame + glm::vec3(0.0f, 5.0f, -2.0f),
                               flame + glm::vec3(0.0f, -2.0f, -2.1f));
    const auto shadowsAt = [this](double time) {
        scene.UpdateScene(time);
        settings.Set("shadows", "off");
        const HdrImage open = Draw();
        settings.Set("shadows", "on");
        HdrImage share = Draw();
        for (std::size_t i = 0; i < share.pixels.size(); ++i)
            share.pixels[i] = (open.pixels[i] + 1e-3f) / (share.pixels[i] + 1e-3f);
        return share;
    };
    const HdrImage none = shadowsAt(0.5);
    EXPECT_NEAR(Mean(none).r, 1.0f, 1e-3f);
    Press("1");
    const HdrImage early = shadowsAt(0.5);
    EXPECT_GT(Brighter(early, none), 0.03f);
    EXPECT_GT(Changed(early, shadowsAt(1.6)), 0.03f);
}

TEST_F(UniverseKeys, SnowBlocksSunAndSpecularMapsComeAndGo) {
    struct Case {
        const char* key;
        const char* camera;
        float leastChange;
        float leastGain;  // In the picture's mean brightness.
        float mostGain;
    };
    for (const Case& each :
         {Case{"2", "grove", 0.02f, 0.95f, 1.5f}, Case{"3", "blocks", 0.003f, 0.9f, 1.1f},
          Case{"4", "valley", 0.7f, 0.0f, 0.4f}, Case{"4", "earth", 0.7f, 0.0f, 0.6f},
          Case{"5", "earth", 0.005f, 0.8f, 0.999f}, Case{"5", "soldiers", 0.02f, 0.2f, 0.99f}}) {
        SCOPED_TRACE(std::string(each.key) + " from " + each.camera);
        Look(each.camera);
        const HdrImage before = Draw();
        const HdrImage after = Press(each.key);
        EXPECT_GT(Changed(before, after), each.leastChange);
        const float gain = Luminance(Mean(after)) / Luminance(Mean(before));
        EXPECT_GE(gain, each.leastGain);
        EXPECT_LE(gain, each.mostGain);
        EXPECT_TRUE(Press(each.key).pixels == before.pixels);
    }
}

TEST_F(UniverseKeys, TheSaucerAndItsSpotChangeColourAndSnowCyclesTheSpot) {
    const auto warmth = [this] {
        const glm::vec3 light = Mean(SaucerAlone());
        return light.r - light.b;
    };
    const glm::vec3 saucer = scene.Root().Find("Saucer")->WorldPosition();
    camera = Camera::LookingAt(saucer + glm::vec3(0.0f, 9.0f, 7.0f), saucer, {.fov = 35.0f});
    const HdrImage silver = Draw();
    const glm::vec3 amber = Mean(Press("6"));
    EXPECT_EQ(scene.requests.note, "saucer_colour = amber");
    EXPECT_GT(amber.r / amber.b, 1.3f * Mean(silver).r / Mean(silver).b);

    camera = Camera::LookingAt(saucer + glm::vec3(0.0f, -4.0f, 9.0f), saucer - kUp * 13.0f);
    EXPECT_LT(warmth(), -0.05f);
    Press("7");
    EXPECT_GT(warmth(), 0.05f);
    scene.UpdateScene(6.0);
    EXPECT_GT(warmth(), 0.05f) << "it keeps its colour";
    Press("2");
    EXPECT_LT(warmth(), -0.05f) << "two thirds of the way round is blue";
    scene.UpdateScene(10.5);
    EXPECT_GT(warmth(), 0.05f) << "and a sixth is amber";
}

TEST_F(UniverseKeys, TheSaucerMovesTurnsAndParks) {
    // The saucer alone, against black.
    for (const auto& child : scene.Root().Find("Valley")->Children())
        child->SetVisible(child->Name() == "Saucer station");
    scene.Root().Find("Sun")->SetVisible(false);
    renderer.SetView("albedo");
    const glm::vec3 station = scene.Root().Find("Saucer station")->WorldPosition();
    const auto centre = [](const HdrImage& image) {
        glm::vec3 sum(0.0f);
        for (int y = 0; y < kSize.y; ++y) {
            for (int x = 0; x < kSize.x; ++x)
                sum += image.At(x, y).r > 0.0f ? glm::vec3(x, y, 1.0f) : glm::vec3(0.0f);
        }
        return glm::vec2(sum) / sum.z;
    };
    // The picture after holding a key for that long, and then the same moment once it is parked.
    const auto fly = [this](const char* key, double seconds) {
        const HdrImage flown = Press(key, seconds);
        return std::pair(flown, Press("P"));
    };

    struct Case {
        const char* key;
        glm::vec3 eye;
        glm::vec2 way;  // In the picture: right and down.
    };
    const glm::vec3 above(0.0f, 40.0f, 0.1f);
    const glm::vec3 before(0.0f, 8.0f, 40.0f);
    for (const Case& each :
         {Case{"Up", above, {0, -1}}, Case{"Down", above, {0, 1}}, Case{"Left", above, {-1, 0}},
          Case{"Right", above, {1, 0}}, Case{"J", before, {0, -1}}, Case{"N", before, {0, 1}}}) {
        camera = Camera::LookingAt(station + each.eye, station);
        const auto [flown, parked] = fly(each.key, 0.8);
        const glm::vec2 moved = centre(flown) - centre(parked);
        EXPECT_GT(glm::dot(moved, each.way), 3.0f) << each.key;
        EXPECT_GT(glm::dot(glm::normalize(moved), each.way), 0.95f) << each.key;
    }

    // Half a second turns it 45 degrees, which moves its fins and headlamps.
    for (const auto& [key, sense] : {std::pair("U", 1.0f), std::pair("I", -1.0f)}) {
        const SceneNode& saucer = *scene.Root().Find("Saucer");
        camera = Camera::LookingAt(station + glm::vec3(0.0f, 20.0f, 0.1f), station);
        const HdrImage turned = Press(key, 0.5);
        const glm::vec3 nose = saucer.WorldTransform()[2];
        const HdrImage parked = Press("P");
        EXPECT_GT(Changed(turned, parked), 0.01f) << key;
        EXPECT_NEAR(glm::cross(glm::vec3(saucer.WorldTransform()[2]), nose).y,
                    sense * std::sqrt(0.5f), 0.05f);
    }
}

TEST_F(UniverseKeys, JumpsShowSpaceTheTerrainAndTheSaucer) {
    // Jumps, and gives the share of the picture that the island fills.
    const auto jump = [this](const char* key) {
        input.OnKey(key, true);
        input.OnKey(key, false);
        Look(scene.requests.camera);
        const HdrImage with = Draw();
        scene.Root().Find("Valley")->SetVisible(false);
        const float island = Changed(with, Draw());
        scene.Root().Find("Valley")->SetVisible(true);
        return island;
    };
    const float fromSpace = jump("9");
    EXPECT_GT(fromSpace, 0.03f);
    EXPECT_LT(fromSpace, 0.2f);
    EXPECT_GT(jump("0"), 0.35f);
    const float small = Mean(SaucerAlone()).b;
    jump("8");
    EXPECT_GT(Mean(SaucerAlone()).b, 2.0f * small);
}

}  // namespace
}  // namespace orrery
