#pragma once

#include <vector>

#include "nclgl/Random.h"
#include "scenes/nodes/Terrain.h"

namespace orrery {

/// Blue noise: points that fill a rectangle about the origin, with no two closer than `spacing` and
/// no large gaps. Each grows from a ring round an earlier one. Throws Error past a million.
std::vector<glm::vec2> BlueNoise(glm::vec2 extent, float spacing, Random& random);

/// Where props stand on a terrain.
struct Scatter {
    float spacing = 5.0f;
    glm::vec2 heights{-1e9f, 1e9f};
    glm::vec2 slopes{0.0f, 90.0f};  ///< In degrees from level.
    glm::vec2 scales{0.8f, 1.2f};
    float cover = 1.0f;     ///< The share of that ground that has them, in patches.
    float lean = 0.0f;      ///< 0 stands them upright, and 1 square to the ground.
    float variety = 0.15f;  ///< How much their tints differ.

    /// Adds copies of the meshes beneath `prop` to `parent`, which must share the terrain's space.
    /// They are drawn as instances, and grouped by place so that they are culled in bulk.
    void Apply(const Terrain& terrain, const SceneNode& prop, SceneNode& parent,
               std::uint64_t seed) const;
};

}  // namespace orrery
