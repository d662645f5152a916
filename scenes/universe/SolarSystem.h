#pragma once

#include "nclgl/scene/SceneNode.h"

namespace orrery::universe {

/// Adds the sun and its planets, with cameras that ride along with two of them.
void AddSolarSystem(SceneNode& root);

}  // namespace orrery::universe
