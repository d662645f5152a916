#include "scenes/nodes/Terrain.h"

#include <cassert>

#include "nclgl/scene/MeshNode.h"

namespace orrery {

Terrain::Terrain(std::string name, HeightMap heights, const MaterialPtr& material,
                 const Options& options)
    : SceneNode(std::move(name)), heights_(std::move(heights)) {
    assert(options.chunkCells > 0);
    const glm::ivec2 cells = heights_.Cells();
    for (int z = 0; z < cells.y; z += options.chunkCells) {
        for (int x = 0; x < cells.x; x += options.chunkCells) {
            const glm::ivec2 first(x, z);
            MeshData chunk = heights_.BuildMesh(first, glm::min(cells - first, options.chunkCells));
            if (options.finish) options.finish(chunk);
            if (chunk.indices.empty()) continue;
            Add<MeshNode>("chunk", Mesh::Create(std::move(chunk)), material);
        }
    }
}

}  // namespace orrery
