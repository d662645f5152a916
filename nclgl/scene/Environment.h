#pragma once

#include <memory>
#include <vector>

#include "nclgl/assets/CubeMap.h"

namespace orrery {

/// A point of light at infinity. It is drawn over the sky, so it is sharp at any resolution.
struct Star {
    glm::vec4 direction;  ///< A unit vector, and in w the star's radius in radians.
    glm::vec4 radiance;   ///< At its centre, in cd/m²; w is unused.
};

/// What surrounds the scene.
struct Environment {
    /// Seen behind everything, and the source of ambient light. Black if null.
    std::shared_ptr<const CubeMap> sky{};
    std::vector<Star> stars{};
    float skyBrightness = 1.0f;      ///< Scales the sky and stars where they are seen directly.
    float ambientBrightness = 1.0f;  ///< Scales the light that the sky gives.
};

}  // namespace orrery
