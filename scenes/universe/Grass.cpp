#include "scenes/universe/Grass.h"

#include <array>

#include "nclgl/geometry/Primitives.h"
#include "scenes/nodes/Detail.h"
#include "scenes/nodes/Noise.h"
#include "scenes/nodes/Shapes.h"
#include "scenes/universe/Layout.h"
#include "scenes/universe/Props.h"

namespace orrery::universe {
namespace {

using shapes::Turn;

/// An ellipse of long grass that thins towards its edge.
struct Meadow {
    glm::vec2 centre;
    glm::vec2 radii;
    float height;
    int tries;
};

constexpr std::array<Meadow, 3> kMeadows{
    {{kLookout + glm::vec2(0.0f, -14.5f), {15.0f, 7.0f}, 0.56f, 800},
     {kWindows + glm::vec2(3.0f, 3.0f), {8.0f, 6.0f}, 0.45f, 250},
     {{12.0f, -22.0f}, {38.0f, 32.0f}, 0.45f, 900}}};

/// Two crossed cards of unit height. Their normals point up, so that they are lit like the ground;
/// and each side is its own quad, because a double-sided material would turn those over.
MeshPtr Tuft() {
    const MeshData card = primitives::Surface("", {1, 1}, [](glm::vec2 uv) {
        return primitives::SurfacePoint{{1.6f * (uv.x - 0.5f), 0.95f - uv.y, 0.0f}, kUp};
    });
    MeshData tuft{.name = "tuft"};
    for (const float angle : {0.0f, 90.0f, 180.0f, 270.0f}) {
        shapes::Append(tuft, card, {.rotation = Turn(angle)});
        tuft.uvs.insert(tuft.uvs.end(), card.uvs.begin(), card.uvs.end());
    }
    return Mesh::Create(std::move(tuft));
}

MaterialPtr Card(const char* file) {
    return Material::Create({.name = file,
                             .baseColour = glm::vec3(1.0f),
                             .specular = 0.0f,
                             .alphaMode = AlphaMode::CutOut,
                             .baseColourMap = LoadMap(file)});
}

/// Short grass over a disc about a metre across. It is lit and two-sided as a Tuft is.
MeshPtr Blades(Random& random) {
    MeshData blades{.name = "blades"};
    for (float i = 0.0f; i < 44.0f; ++i) {
        const glm::vec3 root =
            Turn(shapes::kGoldenDegrees * i) * kRight * 0.095f * std::sqrt(i) - kUp * 0.02f;
        const glm::vec3 side = Turn(random.Between(0.0f, 360.0f)) * kRight * 0.02f;
        const glm::vec3 tip = root + random.Between({-0.1f, 0.12f, -0.1f}, {0.12f, 0.32f, 0.1f});
        const glm::vec4 dark(0.07f, 0.13f, 0.11f, 1.0f);
        const glm::vec4 light(glm::vec3(0.15f, 0.27f, 0.19f) * random.Between(0.7f, 1.2f), 1.0f);
        const auto first = static_cast<std::uint32_t>(blades.positions.size());
        blades.positions.insert(blades.positions.end(), {root - side, root + side, tip});
        blades.colours.insert(blades.colours.end(), {dark, dark, light});
        for (const std::uint32_t corner : {0U, 1U, 2U, 1U, 0U, 2U})
            blades.indices.push_back(first + corner);
    }
    blades.normals.assign(blades.positions.size(), kUp);
    return Mesh::Create(std::move(blades));
}

void AddMeadows(SceneNode& grass, const Terrain& valley, Random& random) {
    const MeshPtr tuft = Tuft();
    const MaterialPtr blades = Card("grass.png");
    const MaterialPtr lupins = Card("lupins.png");
    for (const Meadow& meadow : kMeadows) {
        SceneNode& group = grass.Add("meadow");
        for (int i = 0; i < meadow.tries; ++i) {
            const glm::vec3 way = Bearing(random.Between(-180.0f, 180.0f), 0.0f);
            const float outwards = std::pow(random.Between(0.0f, 1.0f), 0.65f);
            const glm::vec2 place =
                meadow.centre + glm::vec2(way.x, way.z) * meadow.radii * outwards;
            const glm::vec3 ground = valley.Ground(place);
            const float lushness = Noise(ground / 3.0f) + random.Between(-0.3f, 0.3f);
            if (IsCleared(place) || ground.y < 0.3f || lushness < outwards - 1.0f) continue;

            auto& node = group.Add<MeshNode>("tuft", tuft, lushness > 0.45f ? lupins : blades);
            node.SetTransform({ground, Turn(random.Between(0.0f, 360.0f)),
                               glm::vec3(meadow.height * (1.0f + 0.5f * lushness))});
            node.tint =
                glm::mix(glm::vec3(0.55f, 0.7f, 0.8f), glm::vec3(1.0f), random.Between(0.0f, 1.0f));
        }
    }
}

/// Each clump is dropped at a distance of its own, so that the turf thins out and shows no edge.
void AddTurf(SceneNode& grass, const Terrain& valley, Random& random) {
    constexpr float kPlot = 8.0f;
    constexpr float kClumps = 76.0f;
    constexpr glm::vec2 kErrors{0.018f, 0.05f};
    const MeshPtr blades = Blades(random);
    const auto green =
        Material::Create({.name = "turf",
                          .baseColour = glm::vec3(1.0f),
                          .specular = 0.0f,
                          .shaders = {.vertex = "shaders/materials/sway.vertex.glsl"},
                          .parameters = {glm::vec4(0.45f, 0.35f, 0.0f, 0.0f)},
                          .reach = 0.06f});
    for (glm::vec2 corner(0.0f, -56.0f); corner.y < 8.0f; corner.y += kPlot) {
        for (corner.x = -24.0f; corner.x < 48.0f; corner.x += kPlot) {
            auto& plot = grass.Add<CloseUp>("plot", kErrors.y);
            for (float i = 0.0f; i < kClumps; ++i) {
                // A golden-ratio lattice, which covers a square evenly and shows no rows.
                const glm::vec2 place =
                    corner + kPlot * glm::vec2(i / kClumps, glm::fract(0.618034f * i));
                const glm::vec3 ground = valley.Ground(place);
                if (IsCleared(place) || ground.y < 0.6f) continue;
                const glm::quat lie(kUp, valley.Normal(place));
                const float lushness = Noise(ground / 2.5f);
                auto& clump = plot.Add<CloseUp>("clump", random.Between(kErrors.x, kErrors.y))
                                  .Add<MeshNode>("blades", blades, green);
                clump.SetTransform({ground,
                                    lie * Turn(random.Between(0.0f, 360.0f)),
                                    {1.0f, 0.9f + 0.45f * lushness, 1.0f}});
                clump.tint = glm::vec3(1.0f) + glm::vec3(0.25f, 0.08f, -0.15f) * lushness;
            }
        }
    }
}

}  // namespace

void AddGrass(Terrain& valley, Random& random) {
    SceneNode& grass = valley.Add("Grass");
    AddMeadows(grass, valley, random);
    AddTurf(grass, valley, random);
    MakeUnobtrusive(grass);
}

}  // namespace orrery::universe
