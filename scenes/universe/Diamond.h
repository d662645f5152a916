#pragma once

#include "nclgl/scene/SceneNode.h"

namespace orrery::universe {

/// Adds a planet that is one cut diamond, with a camera that rides along with it.
void AddDiamond(SceneNode& orbit);

}  // namespace orrery::universe
