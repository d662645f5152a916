#pragma once

#include "scenes/nodes/Terrain.h"
#include "scenes/universe/Materials.h"
#include "scenes/universe/Sunshine.h"

namespace orrery::universe {

/// Adds the island: a valley with a lake and a ring of mountains, the crags that hang beneath it,
/// and its sunlight.
Terrain& AddValley(SceneNode& root, const Materials& materials, Sunshine& sunshine);

/// A point of the crags. `uv.x` runs round the island, and `uv.y` from its rim to the middle.
glm::vec3 CragPoint(glm::vec2 uv);

}  // namespace orrery::universe
