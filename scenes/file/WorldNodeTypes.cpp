#include "nclgl/Random.h"
#include "nclgl/assets/HeightFile.h"
#include "scenes/file/NodeType.h"
#include "scenes/file/SceneAssets.h"
#include "scenes/nodes/Noise.h"
#include "scenes/nodes/Planet.h"
#include "scenes/nodes/Shapes.h"
#include "scenes/nodes/Terrain.h"

namespace orrery {
namespace {

NodeMaker ReadPlanet(Fields& fields) {
    PlanetLook look;
    float tilt = 0.0f;
    glm::vec2 rings(1.3f, 2.2f);
    fields.Number("radius", look.radius, Fields::kPositive, "In metres");
    fields.Number("day", look.day, Fields::kPositive, "Seconds to turn once");
    fields.Number("tilt", tilt, Fields::kAny, "Of its axis, in degrees");
    DeclareMaterial(fields, "material", "Its surface; maps are equirectangular");
    DeclareMaterial(fields, "clouds", "A shell that drifts over the surface");
    fields.Colour("air", look.air, "The colour of the haze round its edge");
    fields.Number("air_depth", look.airDepth, {0.001, 1}, "In radii");
    DeclareMaterial(fields, "rings", "Outwards runs up its maps");
    fields.Vector("ring_radii", rings, Fields::kPositive, "Inner and outer, in radii");
    look.tilt = shapes::Turn(tilt, kForward);

    return [=](const NodeSite& site) -> SceneNode& {
        PlanetLook own = look;
        own.surface = *site.assets.MaterialOf(site.fields);
        own.clouds = site.assets.FindMaterial(site.fields, "clouds");
        auto& planet = site.Add<Planet>(own);
        if (const MaterialPtr material = site.assets.FindMaterial(site.fields, "rings")) {
            const SceneNode* root = &planet;
            while (root->Parent()) root = root->Parent();
            planet.AddRings(rings.x, rings.y, material, *root);
        }
        return planet;
    };
}

NodeMaker ReadTerrain(Fields& fields) {
    std::filesystem::path file;
    glm::vec2 size(100.0f);
    float height = 15.0f;
    fields.File("heightmap", file, "Without one, the ground is noise");
    fields.Vector("size", size, Fields::kPositive, "Along X and Z");
    fields.Number("height", height, Fields::kAny, "From black to white");
    DeclareMaterial(fields, "material", "Its maps cover the whole terrain once");

    return [=](const NodeSite& site) -> SceneNode& {
        const glm::vec3 offset = Random(site.seed).Direction() * 100.0f;
        Raster<float> heights =
            file.empty()
                ? Raster<float>::Generate(
                      {257, 257},
                      [offset](glm::vec2 uv) {
                          return 0.5f + 0.5f * FractalNoise(offset + glm::vec3(uv * 4.0f, 0.0f), 6);
                      })
                : site.fields.Blaming("heightmap", [&] { return LoadHeights(file); });
        for (float& each : heights.pixels) each *= height;
        HeightMap map =
            site.fields.Blaming("heightmap", [&] { return HeightMap(std::move(heights), size); });
        return site.Add<Terrain>(std::move(map), site.assets.MaterialOf(site.fields),
                                 Terrain::Options{.chunkCells = 64});
    };
}

}  // namespace

std::vector<NodeType> WorldNodeTypes() {
    return {
        {"planet", "A spinning globe. Its children do not spin with it", ReadPlanet},
        {"terrain", "Ground from a heightmap or noise, centred on its origin", ReadTerrain},
    };
}

}  // namespace orrery
