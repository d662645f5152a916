#pragma once

#include "nclgl/scene/Scene.h"

namespace orrery {

/// The default scene: a valley at dusk, on an island that floats among the planets.
class UniverseScene : public Scene {
public:
    explicit UniverseScene(const SceneSetup& setup);

    Bounds AreaOfInterest() const override;

private:
    void AddCameras();
};

}  // namespace orrery
