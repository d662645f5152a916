#include "scenes/universe/Saucer.h"

#include "nclgl/geometry/Primitives.h"
#include "nclgl/scene/Light.h"
#include "nclgl/scene/MeshNode.h"
#include "scenes/nodes/Noise.h"
#include "scenes/nodes/Orbit.h"
#include "scenes/nodes/Shapes.h"

namespace orrery::universe {
namespace {

using namespace shapes;

constexpr float kAltitude = 13.4f;
constexpr float kBeamAngle = 43.0f;
constexpr glm::vec3 kBeamColour{0.55f, 0.78f, 1.0f};

/// Bobs above its parent, an Orbit, and leans to keep the beam near the orbit's centre.
class Bank : public SceneNode {
public:
    using SceneNode::SceneNode;

    void Update(double time) override {
        const glm::vec3 offCentre = Parent()->LocalTransform().position;
        SetRotation(glm::quat(kUp, glm::normalize(offCentre + kUp * 1.3f * kAltitude)));
        SetPosition(kUp * (kAltitude + 0.4f * std::sin(AngleAt(time, 5.0f))));
    }
};

MeshData Hull() {
    const std::vector<glm::vec2> outline{
        {0.0f, 1.0f},   {1.9f, 1.0f},   {1.9f, 1.0f},   {2.4f, 0.72f},  {3.3f, 0.46f},
        {4.3f, 0.26f},  {5.0f, 0.16f},  {5.0f, 0.16f},  {4.8f, 0.12f},  {4.8f, -0.12f},
        {5.0f, -0.16f}, {5.0f, -0.16f}, {4.2f, -0.42f}, {3.0f, -0.66f}, {1.9f, -0.78f},
        {1.9f, -0.78f}, {1.5f, -1.1f},  {1.5f, -1.1f},  {0.0f, -1.0f}};
    return primitives::Lathe("hull", outline, 40);
}

/// Ribs above and below the hull, a collar for the dome and a mast.
MeshData Trim() {
    const std::vector<glm::vec2> rib{{1.9f, 1.0f},   {2.4f, 0.72f}, {3.3f, 0.46f},  {4.3f, 0.26f},
                                     {5.0f, 0.16f},  {5.15f, 0.0f}, {5.0f, -0.16f}, {4.2f, -0.42f},
                                     {3.0f, -0.66f}, {1.9f, -0.78f}};
    const std::vector<glm::vec2> mast{{0.0f, 3.7f}, {0.04f, 2.6f}, {0.3f, 2.35f}};
    MeshData trim{.name = "trim"};
    for (float angle = 0.0f; angle < 360.0f; angle += 30.0f) {
        Append(trim, Bar(rib, 0.13f), {.rotation = Turn(angle)});
    }
    Append(trim, Hoop(1.95f, 0.25f, 0.22f, 24), {.position = kUp * 1.08f});
    Append(trim, Turned("", mast, 6));
    return trim;
}

MeshData Lamps() {
    MeshData lamps{.name = "lamps"};
    for (float angle = 15.0f; angle < 360.0f; angle += 30.0f) {
        const glm::quat turn = Turn(angle);
        Append(lamps, primitives::Box({0.16f, 0.13f, 1.3f}), {turn * kRight * 4.84f, turn});
        Append(lamps, primitives::Sphere(0.2f, 8), {turn * glm::vec3(3.3f, -0.55f, 0.0f)});
    }
    Append(lamps, primitives::Torus(1.2f, 0.13f, 24, 6), {.position = kUp * -1.1f});
    return lamps;
}

/// The lit air. Nested cones, which add light and hide nothing, make it brightest in the middle.
void AddBeam(SceneNode& saucer) {
    const auto mist = Material::Create({.name = "beam",
                                        .baseColour = glm::vec3(1.0f),
                                        .specular = 0.0f,
                                        .emission = kBeamColour * 0.45f,
                                        .alphaMode = AlphaMode::Blend,
                                        .transmission = 1.0f});
    MeshData beam{.name = "beam"};
    for (const float width : {1.0f, 0.85f, 0.68f, 0.45f}) {
        const float spread = 0.72f * width * std::tan(glm::radians(kBeamAngle));
        std::vector<glm::vec2> outline;
        for (const float drop : {0.0f, 3.0f, 6.5f, 12.0f}) {
            outline.emplace_back(1.2f * width + spread * drop, -1.1f - drop);
        }
        MeshData cone = primitives::Lathe("", outline, 32);
        for (std::size_t i = 0; i < cone.positions.size(); ++i) {
            const float fade = 1.0f - cone.uvs[i].y;
            const float shafts =
                0.6f + 0.4f * Noise(glm::normalize(cone.normals[i]) * 7.0f + 9.0f * width);
            cone.colours.emplace_back(glm::vec3(1.0f), fade * fade * shafts * (1.3f - width));
        }
        Append(beam, cone);
    }
    saucer.Add<MeshNode>("beam", Mesh::Create(std::move(beam)), mist).onMinimap = false;
}

}  // namespace

void AddSaucer(SceneNode& parent, const Materials& materials) {
    const auto alloy = Material::Create(
        {.name = "alloy", .baseColour = {0.7f, 0.72f, 0.8f}, .metallic = 0.6f, .roughness = 0.35f});
    SceneNode& saucer =
        parent.Add<Orbit>("Patrol", Orbit::Path{.radius = 4.5f, .period = 26.0f, .phase = 20.0f})
            .Add<Bank>("Saucer");

    SceneNode& body = saucer.Add<Spin>("spin", 14.0f);
    body.Add<MeshNode>("hull", Mesh::Create(Hull()), alloy);
    body.Add<MeshNode>("trim", Mesh::Create(Trim()), materials.brass);
    body.Add<MeshNode>("lamps", Mesh::Create(Lamps()), Glow(7.0f)).tint = kTeal;

    const MeshPtr globe = Mesh::Create(primitives::Sphere(1.0f, 24));
    auto& dome = body.Add<MeshNode>("dome", globe, materials.glass);
    dome.SetPosition(kUp).SetScale({1.75f, 1.4f, 1.75f});
    dome.tint = kBeamColour;
    auto& core = body.Add<MeshNode>("core", globe, Glow(5.0f));
    core.SetPosition(kUp * 1.3f).SetScale(0.5f);
    core.tint = kBeamColour;

    AddBeam(body);
    // Light thrown back by the mist, which picks the hull out from the mountains behind it.
    saucer.Add<LightNode>("Backscatter", Light::Point(kBeamColour, 32.0f, 9.0f))
        .SetPosition(kUp * -4.5f);
    saucer
        .Add<LightNode>("Searchlight",
                        Light::Spot(kBeamColour, 2500.0f, kBeamAngle - 9.0f, kBeamAngle, 40.0f))
        .SetPosition(kUp * -1.3f)
        .SetRotation(Facing(-kUp));
}

}  // namespace orrery::universe
