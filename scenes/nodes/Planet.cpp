#include "scenes/nodes/Planet.h"

#include <algorithm>
#include <array>

#include "nclgl/geometry/Primitives.h"
#include "scenes/nodes/Orbit.h"

namespace orrery {
namespace {

MeshNode& AddPart(SceneNode& parent, std::string name, MeshPtr mesh, MaterialPtr material) {
    auto& part = parent.Add<MeshNode>(std::move(name), std::move(mesh), std::move(material));
    part.castsShadow = false;
    part.onMinimap = false;
    return part;
}

/// Faint nested shells, turned inside out so that they show only beyond the globe's edge. A ray
/// that passes closer crosses more of them, and the sun lights them on the day side alone.
void AddAir(SceneNode& axis, const PlanetLook& look) {
    constexpr int kShells = 4;
    MeshData shell = primitives::Sphere(1.0f, look.sides);
    std::reverse(shell.indices.begin(), shell.indices.end());
    const MeshPtr mesh = Mesh::Create(std::move(shell));
    for (int i = kShells; i > 0; --i) {
        const float height = static_cast<float>(i) / kShells;
        const auto haze = Material::Create({.name = "air",
                                            .baseColour = look.air,
                                            .specular = 0.0f,
                                            .emission = look.air * 0.2f,
                                            .alphaMode = AlphaMode::Blend,
                                            .alpha = 0.9f * std::exp(-3.0f * height)});
        AddPart(axis, "air", mesh, haze).SetScale(1.0f + look.airDepth * height);
    }
}

}  // namespace

Planet::Planet(std::string name, const PlanetLook& look)
    : SceneNode(std::move(name)), axis_(Add("axis").SetRotation(look.tilt).SetScale(look.radius)) {
    const MeshPtr globe = Mesh::Create(primitives::Sphere(1.0f, look.sides));
    AddPart(axis_.Add<Spin>("day", look.day), "globe", globe, Material::Create(look.surface));
    if (look.air != glm::vec3(0.0f)) AddAir(axis_, look);
    if (look.clouds) {
        AddPart(axis_.Add<Spin>("wind", 0.8f * look.day), "clouds", globe, look.clouds)
            .SetScale(1.008f);
    }
}

void Planet::AddRings(float inner, float outer, const MaterialPtr& material, const SceneNode& sun) {
    const std::array outline{glm::vec2(outer, 0.0f), glm::vec2(inner, 0.0f)};
    rings_ =
        &AddPart(axis_, "rings", Mesh::Create(primitives::Lathe("rings", outline, 160)), material);
    sun_ = &sun;
}

void Planet::Update(double /*time*/) {
    if (!rings_) return;
    const glm::vec3 toSun =
        TransformPoint(glm::inverse(axis_.WorldTransform()), sun_->WorldPosition());
    rings_->SetRotation(glm::angleAxis(std::atan2(toSun.x, toSun.z), kUp));
}

}  // namespace orrery
