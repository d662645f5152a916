#pragma once

#include "nclgl/scene/Scene.h"

namespace orrery {

/// A grey backdrop with three soft boxes above it, which gives metal something to reflect.
Environment StudioEnvironment();

/// A sun over the left shoulder of a camera that frames the scene.
void AddKeyLight(SceneNode& root);

/// Puts a spot light of the same power in front of each flat, evenly glowing mesh, since emission
/// by itself lights nothing. Returns whether there were any.
bool LightGlowingPanels(SceneNode& root);

}  // namespace orrery
