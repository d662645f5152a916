#pragma once

#include "nclgl/scene/Scene.h"

namespace orrery::universe {

enum class Hue { Silver, Amber, Rose, Violet, Blue, Green };

glm::vec3 ColourOf(Hue hue);
/// Goes through the hues and back to the first, once for each whole number.
glm::vec3 ColourWheel(double turns);

/// The scene's settings. Nodes read them at each update, so a key, `--set` and a film's cue all
/// do the same.
struct Switches {
    /// Declares them, and the keys that change them.
    Switches(Scene& scene, const SceneSetup& setup);

    Setting<bool> lantern;
    Setting<bool> snow;
    Setting<bool> blocks;
    Setting<bool> sun;
    Setting<bool> specularMaps;
    Setting<Hue> saucerColour;
    Setting<Hue> spotColour;
};

}  // namespace orrery::universe
