#include "nclgl/scene/ParticleNode.h"

#include "nclgl/Error.h"
#include "nclgl/geometry/Primitives.h"

namespace orrery {
namespace {

/// x and y are a quad's corner, and z is its number.
MeshPtr QuadSheet() {
    MeshData sheet{.name = "billboards"};
    for (std::uint32_t quad = 0; quad < ParticleNode::kQuadsPerInstance; ++quad) {
        for (const glm::vec2 corner : {glm::vec2(-1, -1), {1, -1}, {-1, 1}, {1, 1}}) {
            sheet.positions.emplace_back(corner, quad);
            sheet.uvs.emplace_back(0.5f + 0.5f * corner.x, 0.5f - 0.5f * corner.y);
        }
        for (const std::uint32_t corner : {0U, 1U, 2U, 2U, 1U, 3U})
            sheet.indices.push_back(4 * quad + corner);
    }
    return Mesh::Create(std::move(sheet));
}

std::int64_t QuadCount(const Particles& particles) {
    return std::int64_t{particles.count} * (particles.AreRibbons() ? particles.trailSegments : 1);
}

}  // namespace

Bounds Particles::PathBounds() const {
    // How far a unit speed and a unit pull carry a particle in its life.
    const float flown = drag > 0.01f ? (1.0f - std::exp(-drag * lifetime)) / drag : lifetime;
    const float fallen = drag > 0.01f ? (lifetime - flown) / drag : lifetime * lifetime / 2;
    const glm::vec3 margin = glm::abs(extent) + turbulence + jagged;
    return {glm::min(velocity - scatter, 0.0f) * flown + glm::min(gravity, 0.0f) * fallen - margin,
            glm::max(velocity + scatter, 0.0f) * flown + glm::max(gravity, 0.0f) * fallen + margin};
}

ParticleNode::ParticleNode(std::string name, const Particles& particles, MaterialPtr material,
                           MeshPtr mesh)
    : MeshNode(std::move(name),
               mesh ? std::move(mesh) : Mesh::Create(primitives::Box(glm::vec3(1.0f))),
               material ? std::move(material)
                        : Material::Create({.name = "particles", .baseColour = glm::vec3(1.0f)})),
      solid_(GetMesh()) {
    onMinimap = false;
    castsShadow = !particles.AreBillboards();
    SetParticles(particles);
}

void ParticleNode::SetParticles(const Particles& particles) {
    if (particles.count < 0 || particles.trailSegments < 1 ||
        QuadCount(particles) > Particles::kMost)
        throw Error("an emitter may have {} particles at most, counting each segment of a trail",
                    Particles::kMost);
    if (!(particles.lifetime > 0.0f)) throw Error("a particle's lifetime must be above 0");
    static const MeshPtr sheet = QuadSheet();
    particles_ = particles;
    SetMesh(particles.AreBillboards() ? sheet : solid_);
}

std::size_t ParticleNode::InstanceCount() const {
    const std::int64_t each = particles_.AreBillboards() ? kQuadsPerInstance : 1;
    return static_cast<std::size_t>((QuadCount(particles_) + each - 1) / each);
}

Bounds ParticleNode::LocalBounds() const {
    const Bounds& solid = solid_->LocalBounds();
    const float radius = glm::length(glm::max(-solid.min, solid.max)) *
                         std::max(particles_.size.x, particles_.size.y);
    const Bounds path = particles_.PathBounds();
    return {path.min - radius, path.max + radius};
}

}  // namespace orrery
