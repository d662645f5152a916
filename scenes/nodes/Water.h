#pragma once

#include "nclgl/scene/MeshNode.h"

namespace orrery {

struct WaterLook {
    glm::vec2 size{20.0f};
    bool round = false;
    glm::vec3 deep{0.004f, 0.035f, 0.06f};  ///< Its colour where the bed is lost.
    /// What is left of light that has passed through `clarity` metres of it.
    glm::vec3 shallow{0.08f, 0.55f, 0.58f};
    float clarity = 4.0f;
    float shore = 0.25f;  ///< The depth over which it fades in.
    float foam = 0.6f;
    float steepness = 0.25f;
    float waveLength = 3.0f;
    float waveSpeed = 0.5f;
    float tide = 0.05f;  ///< How far it rises and falls from its level.
    float tidePeriod = 12.0f;
};

/// A level sheet of water that mirrors the scene. Its waves bend the light, and not the mesh.
class Water : public SceneNode {
public:
    Water(std::string name, const WaterLook& look);
    void Update(double time) override;

private:
    WaterLook look_;
    MeshNode& surface_;
};

struct WaterfallLook {
    float width = 3.0f;
    float height = 8.0f;
    float speed = 2.0f;  ///< At which it leaves the lip.
    glm::vec3 colour{0.12f, 0.3f, 0.36f};
    int mist = 120;  ///< Particles of spray at its foot.
};

/// Water that pours over a lip at its origin, towards +Z.
class Waterfall : public SceneNode {
public:
    Waterfall(std::string name, const WaterfallLook& look);
};

}  // namespace orrery
