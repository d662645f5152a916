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

MaterialPtr AirFor(const PlanetLook& look) {
    auto air = Material::Create({.name = "air",
                                 .baseColour = look.air,
                                 .specular = 0.0f,
                                 .emission = look.air * 0.03f,
                                 .alphaMode = AlphaMode::Blend});
    air->shaders.surface = "shaders/materials/atmosphere.surface.glsl";
    air->parameters[0].x = 1.0f / (1.0f + look.airDepth);
    return air;
}

}  // namespace

Planet::Planet(std::string name, const PlanetLook& look)
    : SceneNode(std::move(name)), axis_(Add("axis").SetRotation(look.tilt).SetScale(look.radius)) {
    const MeshPtr globe = Mesh::Create(primitives::Sphere(1.0f, look.sides));
    AddPart(axis_.Add<Spin>("day", look.day), "globe", globe, Material::Create(look.surface));

    if (look.clouds) {
        AddPart(axis_.Add<Spin>("wind", 0.8f * look.day), "clouds", globe, look.clouds)
            .SetScale(1.0f + std::min(0.008f, look.airDepth / 2));
    }
    if (look.air != glm::vec3(0.0f))
        AddPart(axis_, "air", globe, AirFor(look)).SetScale(1.0f + look.airDepth);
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
