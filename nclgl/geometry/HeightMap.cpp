#include "nclgl/geometry/HeightMap.h"

#include "nclgl/Error.h"
#include "nclgl/geometry/Primitives.h"

namespace orrery {

HeightMap::HeightMap(Raster<float> heights, glm::vec2 extent)
    : heights_(std::move(heights)), extent_(extent) {
    if (heights_.size.x < 2 || heights_.size.y < 2) {
        throw Error("a heightmap needs at least 2x2 heights, not {}x{}", heights_.size.x,
                    heights_.size.y);
    }
}

float HeightMap::HeightAt(glm::vec2 position) const {
    const glm::vec2 grid = glm::clamp(position / extent_ + 0.5f, 0.0f, 1.0f) * glm::vec2(Cells());
    const glm::ivec2 cell = glm::min(glm::ivec2(grid), Cells() - 1);
    const glm::vec2 within = grid - glm::vec2(cell);
    const auto height = [&](int x, int z) { return heights_.At(cell.x + x, cell.y + z); };

    // A cell is cut along the diagonal from (1, 0) to (0, 1).
    if (within.x + within.y <= 1.0f) {
        return height(0, 0) * (1.0f - within.x - within.y) + height(1, 0) * within.x +
               height(0, 1) * within.y;
    }
    return height(1, 1) * (within.x + within.y - 1.0f) + height(0, 1) * (1.0f - within.x) +
           height(1, 0) * (1.0f - within.y);
}

glm::vec3 HeightMap::NormalAt(glm::vec2 position) const {
    const auto slope = [&](glm::vec2 step) {
        const glm::vec2 from = glm::clamp(position - step, -extent_ / 2.0f, extent_ / 2.0f);
        const glm::vec2 to = glm::clamp(position + step, -extent_ / 2.0f, extent_ / 2.0f);
        return from == to ? 0.0f : (HeightAt(to) - HeightAt(from)) / glm::distance(from, to);
    };
    const glm::vec2 cell = extent_ / glm::vec2(Cells());
    return glm::normalize(glm::vec3(-slope({cell.x, 0.0f}), 1.0f, -slope({0.0f, cell.y})));
}

glm::vec3 HeightMap::PointAt(glm::ivec2 sample) const {
    const glm::vec2 ground = (glm::vec2(sample) / glm::vec2(Cells()) - 0.5f) * extent_;
    return {ground.x, heights_.At(sample.x, sample.y), ground.y};
}

MeshData HeightMap::BuildMesh(glm::ivec2 firstCell, glm::ivec2 cellCount, int stride) const {
    const glm::ivec2 steps = (cellCount + stride - 1) / stride;
    // Rounding to the grid makes neighbouring blocks meet exactly.
    const auto sampleAt = [&](glm::vec2 uv) {
        return firstCell +
               glm::min(glm::ivec2(glm::round(uv * glm::vec2(steps))) * stride, cellCount);
    };
    MeshData mesh = primitives::Surface("heightmap", steps, [&](glm::vec2 uv) {
        const glm::vec3 point = PointAt(sampleAt(uv));
        return primitives::SurfacePoint{point, NormalAt({point.x, point.z})};
    });
    for (glm::vec2& uv : mesh.uvs) uv = glm::vec2(sampleAt(uv)) / glm::vec2(Cells());
    return mesh;
}

}  // namespace orrery
