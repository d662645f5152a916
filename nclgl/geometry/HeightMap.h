#pragma once

#include "nclgl/Image.h"
#include "nclgl/geometry/Mesh.h"

namespace orrery {

/// Heights on a regular grid, centred on the origin. Columns run along X and rows along Z.
class HeightMap {
public:
    /// `heights` are in metres and at least 2×2; `extent` is the ground that they cover.
    HeightMap(Raster<float> heights, glm::vec2 extent);

    /// The height of the very triangles that BuildMesh makes. Beyond the edge, that of the edge.
    float HeightAt(glm::vec2 position) const;
    /// Smooth, like the mesh's.
    glm::vec3 NormalAt(glm::vec2 position) const;

    /// The mesh of a block of cells, with UVs that run from 0 to 1 over the whole map.
    /// A `stride` above 1 takes only every so many heights, and the last.
    MeshData BuildMesh(glm::ivec2 firstCell, glm::ivec2 cellCount, int stride = 1) const;
    /// A grid point, with its height.
    glm::vec3 PointAt(glm::ivec2 sample) const;

    glm::ivec2 Cells() const { return heights_.size - 1; }
    glm::vec2 Extent() const { return extent_; }

private:
    Raster<float> heights_;
    glm::vec2 extent_;
};

}  // namespace orrery
