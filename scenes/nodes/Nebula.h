#pragma once

#include "nclgl/Maths.h"

namespace orrery {

/// Glowing clouds with dark lanes of dust, in a band round the sky.
struct Nebula {
    glm::vec3 colour{0.0f};  ///< Of its bright cores, in cd/m².
    glm::vec3 fringe{0.0f};
    glm::vec3 pole = kUp;    ///< The band is at right angles to this.
    glm::vec3 offset{0.0f};  ///< Any other gives another nebula.

    glm::vec3 Radiance(glm::vec3 direction) const;
};

}  // namespace orrery
