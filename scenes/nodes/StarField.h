#pragma once

#include <cstdint>
#include <vector>

#include "nclgl/Maths.h"
#include "nclgl/scene/Environment.h"

namespace orrery {

/// Stars for Environment::stars: a few bright and many faint, from orange to blue.
struct StarField {
    int count = 8000;
    float faintest = 0.1f;  ///< In cd/m².
    /// Half of the stars crowd into the band of sky at right angles to this unit vector.
    glm::vec3 galacticPole = kUp;

    std::vector<Star> Scatter(std::uint64_t seed) const;
};

}  // namespace orrery
