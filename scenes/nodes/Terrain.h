#pragma once

#include <functional>

#include "nclgl/geometry/HeightMap.h"
#include "nclgl/scene/MeshNode.h"

namespace orrery {

/// The ground of a heightmap, as a quadtree of square chunks. Each is a coarser copy of the four
/// beneath it, and is drawn in their place from where the difference would not show. Skirts hang
/// from their edges, so that no crack opens between a coarse chunk and a fine one.
class Terrain : public SceneNode {
public:
    struct Options {
        int chunkCells = 32;  ///< Along a chunk's side.
        /// May paint or trim each chunk's mesh, and a chunk that it leaves with no triangles is
        /// dropped. Such a terrain has no coarser copies.
        std::function<void(MeshData& chunk)> finish{};
    };

    /// Unless the material has a normal map or there is a `finish`, a copy of the material gets the
    /// terrain's own normals as one, so that a coarse chunk is lit as the fine ones would be.
    Terrain(std::string name, HeightMap heights, const MaterialPtr& material,
            const Options& options);

    const HeightMap& Heights() const { return heights_; }
    /// The point of the surface at (x, z), in this node's space.
    glm::vec3 Ground(glm::vec2 place) const { return {place.x, heights_.HeightAt(place), place.y}; }
    glm::vec3 Normal(glm::vec2 place) const { return heights_.NormalAt(place); }

private:
    void AddChunk(SceneNode& parent, glm::ivec2 first, int stride);

    HeightMap heights_;
    MaterialPtr material_;
    int chunkCells_;
    bool mapsNormals_;
};

}  // namespace orrery
