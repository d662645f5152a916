#pragma once

#include <array>

#include "nclgl/scene/MeshNode.h"

namespace orrery {

/// A stream of particles, in the space of the node that emits it. Each particle's place is a closed
/// form in its number and the time, worked out by shaders/lib/particle.glsl, so there is no state
/// to step on and any moment can be drawn by itself.
struct Particles {
    static constexpr int kMost = 10'000'000;
    enum class Shape { Box, Sphere, Disc };
    enum class Look {
        Lit,       ///< A billboard that the scene's lights fall on, as smoke or snow.
        Additive,  ///< A billboard that only adds its colour, as cd/m².
        Mesh,
    };
    enum class Sprite { Disc, Puff };

    int count = 1000;
    Look look = Look::Lit;
    Sprite sprite = Sprite::Disc;  ///< The material's base colour map multiplies it.

    Shape shape = Shape::Sphere;
    glm::vec3 extent{0.0f};  ///< From the shape's centre to its edge, along each axis.
    glm::vec3 velocity = kUp;
    float scatter = 0.5f;  ///< Up to this speed is added in a random direction.
    glm::vec3 gravity{0.0f};
    float drag = 0.0f;        ///< A particle loses its speed e-fold this many times a second.
    float turbulence = 0.0f;  ///< How far it wanders from its path.
    float spin = 0.0f;        ///< Up to this many turns a second.

    float lifetime = 2.0f;
    float variety = 0.3f;  ///< Up to this share is taken off each one's lifetime and size.
    bool respawn = true;   ///< A stream that respawns has always been running.
    float pause = 0.0f;    ///< Seconds between one life and the next.
    float burst = 0.0f;    ///< At 0 births are spread evenly, and at 1 they come all at once.
    float start = 0.0f;    ///< The scene's time of the first birth.

    glm::vec2 size{0.1f};  ///< Across, at birth and at death.
    /// Colour and opacity at birth, a third of the way through life, and at death.
    std::array<glm::vec4, 3> colours{glm::vec4(1.0f), glm::vec4(1.0f), {1.0f, 1.0f, 1.0f, 0.0f}};
    /// A billboard fades out over this share of its size as it nears a surface behind it.
    float softness = 0.5f;
    /// How far an additive billboard also hides what is behind it, which keeps a flame orange
    /// against a blue sky.
    float cover = 0.0f;

    float trail = 0.0f;  ///< Draws a billboard as a ribbon along its last so many seconds.
    int trailSegments = 1;
    /// Above 0, the ribbon is a bolt: its whole path shows at once, kinked by up to this far.
    float jagged = 0.0f;
    int seed = 0;

    bool AreBillboards() const { return look != Look::Mesh; }
    bool AreRibbons() const { return AreBillboards() && (trail > 0.0f || jagged > 0.0f); }
    /// Holds the centre of every particle, at all times.
    Bounds PathBounds() const;
};

class ParticleNode : public MeshNode {
public:
    /// Billboards are drawn this many to an instance, since tiny instances are slow.
    static constexpr int kQuadsPerInstance = 256;

    /// With no mesh, mesh particles are unit cubes. Throws Error if there are too many.
    ParticleNode(std::string name, const Particles& particles, MaterialPtr material = nullptr,
                 MeshPtr mesh = nullptr);

    void SetParticles(const Particles& particles);
    const Particles* GetParticles() const override { return &particles_; }
    /// How many copies of its mesh draw them all.
    std::size_t InstanceCount() const;

    bool IsGeometry() const override { return false; }
    Bounds LocalBounds() const override;

private:
    Particles particles_;
    MeshPtr solid_;
};

}  // namespace orrery
