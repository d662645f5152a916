#pragma once

#include "nclgl/scene/Scene.h"

namespace orrery {

class UniverseScene : public Scene {
public:
    explicit UniverseScene(const SceneSetup& setup);
};

}  // namespace orrery
