#pragma once

#include <functional>

#include "nclgl/geometry/HeightMap.h"
#include "nclgl/scene/Material.h"
#include "nclgl/scene/SceneNode.h"

namespace orrery {

/// The ground of a heightmap, cut into square chunks so that each view draws only those it sees.
class Terrain : public SceneNode {
public:
    struct Options {
        int chunkCells = 16;  ///< Along a chunk's side.
        /// May paint or trim each chunk's mesh. A chunk that it leaves with no triangles is
        /// dropped.
        std::function<void(MeshData& chunk)> finish{};
    };

    Terrain(std::string name, HeightMap heights, const MaterialPtr& material,
            const Options& options);

    const HeightMap& Heights() const { return heights_; }
    /// The point of the surface at (x, z), in this node's space.
    glm::vec3 Ground(glm::vec2 place) const { return {place.x, heights_.HeightAt(place), place.y}; }

private:
    HeightMap heights_;
};

}  // namespace orrery
