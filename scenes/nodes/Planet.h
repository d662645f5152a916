#pragma once

#include "nclgl/scene/MeshNode.h"

namespace orrery {

struct PlanetLook {
    float radius = 1.0f;
    float day = 60.0f;  ///< Seconds to turn once.
    glm::quat tilt{1.0f, 0.0f, 0.0f, 0.0f};
    int sides = 48;
    Material surface{};      ///< Its maps are equirectangular.
    MaterialPtr clouds{};    ///< For a shell that drifts over the surface; may be null.
    glm::vec3 air{0.0f};     ///< The colour of the haze round its edge; black for none.
    float airDepth = 0.04f;  ///< In radii.
};

/// A spinning globe. Only the globe spins, so an Orbit added to the planet carries a moon at its
/// own pace. Being in the sky, it casts no shadow and is left off the minimap.
class Planet : public SceneNode {
public:
    Planet(std::string name, const PlanetLook& look);

    /// Lays rings round the equator, from `inner` to `outer` planet radii. Outwards runs up the
    /// material's maps. The rings turn to keep the middle of the maps away from `sun`, so the
    /// planet's shadow can be painted there.
    void AddRings(float inner, float outer, const MaterialPtr& material, const SceneNode& sun);

    void Update(double time) override;

private:
    SceneNode& axis_;  // Tilted, and scaled so that the planet's radius is 1.
    SceneNode* rings_ = nullptr;
    const SceneNode* sun_ = nullptr;
};

}  // namespace orrery
