#include "nclgl/Random.h"
#include "scenes/nodes/Noise.h"
#include "scenes/nodes/Terrain.h"
#include "scenes/nodes/TerrainLayers.h"
#include "tests/support/Rig.h"

namespace orrery {
namespace {

TEST(TerrainPicture, NoCrackOpensBetweenLevelsOfDetail) {
    Rig rig;
    rig.size = {300, 200};
    Raster<float> heights = NoiseHeights(257, 1, 9.0f, false);
    for (float& height : heights.pixels) height *= 60.0f;
    rig.scene.Root().Add<Terrain>("hills", HeightMap(heights, glm::vec2(1000.0f)),
                                  Material::Create(Glowing(glm::vec3(1.0f))),
                                  Terrain::Options{.chunkCells = 8});
    Random random(3);
    for (int i = 0; i < 6; ++i) {
        const glm::vec3 eye = random.Between({-60.0f, 90.0f, -60.0f}, {60.0f, 110.0f, 60.0f});
        rig.camera =
            Camera::LookingAt(eye, random.Direction() * glm::vec3(100, 0, 100), {.fov = 30.0f});
        rig.camera.orientation =
            Facing(glm::normalize(rig.camera.Forward() * glm::vec3(1, 0, 1)) - 0.75f * kUp);
        EXPECT_EQ(Total(rig.Set("lod_error", "0").Values()), 300.0 * 200.0);
        const std::size_t fine = rig.renderer.Triangles();
        EXPECT_EQ(Total(rig.Set("lod_error", "30").Values()), 300.0 * 200.0);
        EXPECT_LT(rig.renderer.Triangles(), fine);
    }
}

TEST(TerrainPicture, LayersFollowHeightAndSlope) {
    // A low plain, a cliff and a high plain.
    Rig rig;
    const auto heights = Raster<float>::Generate(
        {41, 41}, [](glm::vec2 uv) { return std::clamp(100.0f * uv.x - 40.0f, 0.0f, 20.0f); });
    const std::array layers{TerrainLayer{.colour = {1, 0, 0}, .grain = 0.0f},
                            TerrainLayer{.colour = {0, 1, 0}, .heights = {15, 100}, .grain = 0.0f},
                            TerrainLayer{.colour = {0, 0, 1}, .slopes = {35, 180}, .grain = 0.0f}};
    auto& terrain = rig.scene.Root().Add<Terrain>(
        "step", HeightMap(heights, glm::vec2(40.0f)),
        Material::Create(Layered({.baseColour = glm::vec3(1.0f)}, layers, 4.0f)),
        Terrain::Options{});
    rig.camera = Camera::LookingAt({-10.0f, 80.0f, 0.0f}, {});
    rig.renderer.SetView("albedo");
    EXPECT_TRUE(Near(rig.ValueAt(terrain.Ground({-12.0f, 0.0f})), {1, 0, 0}));
    EXPECT_TRUE(Near(rig.ValueAt(terrain.Ground({0.0f, 0.0f})), {0, 0, 1}));
    EXPECT_TRUE(Near(rig.ValueAt(terrain.Ground({12.0f, 0.0f})), {0, 1, 0}));
}

}  // namespace
}  // namespace orrery
