#include "scenes/universe/UniverseScene.h"

namespace orrery {

UniverseScene::UniverseScene(const SceneSetup& /*setup*/) {}

}  // namespace orrery
