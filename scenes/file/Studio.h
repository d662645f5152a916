#pragma once

#include "nclgl/scene/Scene.h"

namespace orrery {

/// A grey backdrop with three soft boxes above it, which gives metal something to reflect.
std::shared_ptr<const CubeMap> StudioSky();

/// Puts a spot light of the same power in front of each flat, evenly glowing mesh, since emission
/// by itself lights nothing. Returns whether there were any.
bool LightGlowingPanels(SceneNode& root);

}  // namespace orrery
