#pragma once

#include "nclgl/scene/Scene.h"

namespace orrery {

namespace universe {
class SaucerStation;
}

/// The default scene: a valley at dusk, on an island that floats among the planets.
class UniverseScene : public Scene {
public:
    explicit UniverseScene(const SceneSetup& setup);

    Bounds AreaOfInterest() const override;

protected:
    void Simulate() override;

private:
    void AddCameras();
    void AddJumpKeys(Input& input);

    universe::SaucerStation* saucer_ = nullptr;
};

}  // namespace orrery
