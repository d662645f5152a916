#include "scenes/nodes/TerrainChunk.h"

#include <algorithm>
#include <array>

namespace orrery {

float TerrainChunk::HeightAt(glm::ivec2 sample, int every) const {
    const glm::ivec2 low = sample / every * every;
    const glm::ivec2 high = glm::min(low + every, heights.Cells());
    const glm::vec2 within = glm::vec2(sample - low) / glm::vec2(glm::max(high - low, 1));
    const float acrossX = heights.PointAt({high.x, low.y}).y;
    const float acrossZ = heights.PointAt({low.x, high.y}).y;
    const float beyond = within.x + within.y - 1.0f;  // Of the diagonal that the cell is cut along.
    if (beyond <= 0.0f)
        return within.x * acrossX + within.y * acrossZ - beyond * heights.PointAt(low).y;
    return (1.0f - within.y) * acrossX + (1.0f - within.x) * acrossZ +
           beyond * heights.PointAt(high).y;
}

float TerrainChunk::Error() const {
    float error = 0.0f;
    for (int z = first.y; z <= first.y + Cells().y; ++z) {
        for (int x = first.x; x <= first.x + Cells().x; ++x) {
            error = std::max(error, std::abs(HeightAt({x, z}, stride) - heights.PointAt({x, z}).y));
        }
    }
    return error;
}

float TerrainChunk::LowestNeighbour(glm::ivec2 sample, int axis) const {
    float lowest = heights.PointAt(sample).y;
    // A finer one may dip between this point and the next ones along.
    for (int step = -stride; step <= stride; ++step) {
        glm::ivec2 other = sample;
        other[axis] = std::clamp(sample[axis] + step, 0, heights.Cells()[axis]);
        lowest = std::min(lowest, heights.PointAt(other).y);
    }
    // A coarser one can lie alongside only if this is an edge at its level too.
    for (int every = 2 * stride; sample[1 - axis] % (side * every) == 0; every *= 2) {
        lowest = std::min(lowest, HeightAt(sample, every));
    }
    return lowest;
}

MeshData TerrainChunk::BuildMesh() const {
    MeshData mesh = heights.BuildMesh(first, Cells(), stride);
    const glm::ivec2 steps = (Cells() + stride - 1) / stride;
    const float overlap = 0.02f * heights.Extent().x / static_cast<float>(heights.Cells().x);
    for (int edge = 0; edge < 4; ++edge) {
        const int axis = edge / 2;  // That it runs along.
        glm::ivec2 step(0);
        step[1 - axis] = edge % 2 == 0 ? 0 : steps[1 - axis];
        const int line = (first + glm::min(step * stride, Cells()))[1 - axis];
        if (line == 0 || line == heights.Cells()[1 - axis]) continue;

        std::uint32_t lastTop = 0;
        for (; step[axis] <= steps[axis]; ++step[axis]) {
            const auto top = static_cast<std::uint32_t>(step.y * (steps.x + 1) + step.x);
            const auto hem = static_cast<std::uint32_t>(mesh.positions.size());
            const float height =
                LowestNeighbour(first + glm::min(step * stride, Cells()), axis) - overlap;
            mesh.positions.push_back(mesh.positions[top]);
            mesh.positions.back().y = height;
            mesh.normals.push_back(mesh.normals[top]);
            mesh.uvs.push_back(mesh.uvs[top]);
            if (step[axis] > 0) {
                const bool reversed = edge == 0 || edge == 3;  // So that each faces outwards.
                const std::array quad{lastTop, hem - 1, top, top, hem - 1, hem};
                for (std::size_t i = 0; i < quad.size(); ++i)
                    mesh.indices.push_back(quad[reversed ? 5 - i : i]);
            }
            lastTop = top;
        }
    }
    return mesh;
}

}  // namespace orrery
