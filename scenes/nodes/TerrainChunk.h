#pragma once

#include "nclgl/geometry/HeightMap.h"

namespace orrery {

/// One square of a terrain's quadtree.
struct TerrainChunk {
    const HeightMap& heights;
    glm::ivec2 first;  ///< Its first cell.
    int side;          ///< In its own cells, each of which spans `stride` of the heightmap's.
    int stride;

    /// With a skirt on each edge that has a neighbour.
    MeshData BuildMesh() const;
    /// The furthest that it is from the heightmap, up or down.
    float Error() const;

private:
    glm::ivec2 Cells() const { return glm::min(heights.Cells() - first, side * stride); }
    /// The height at a grid point of a mesh that takes every so many heights.
    float HeightAt(glm::ivec2 sample, int every) const;
    /// The lowest that a neighbour's edge can be there, at any level of detail.
    float LowestNeighbour(glm::ivec2 sample, int axis) const;
};

}  // namespace orrery
