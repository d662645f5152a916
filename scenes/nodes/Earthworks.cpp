#include "scenes/nodes/Earthworks.h"

#include <algorithm>

namespace orrery {
namespace {

/// Slopes steepen as they leave the road, so that none reaches further than this.
constexpr float kReach = 70.0f;

glm::vec2 Ground(glm::vec3 point) {
    return {point.x, point.z};
}

float Rise(float gap, float slope) {
    return slope * gap / std::sqrt(std::max(1.0f - gap / kReach, 1e-4f));
}

}  // namespace

Countryside::Countryside(const TrackPath& path, float margin, int cells,
                         const std::function<float(const Surroundings&)>& lie)
    : path_(path),
      centre_(Ground(path.Extent().Centre())),
      side_(std::max(path.Extent().Size().x, path.Extent().Size().z) + 2.0f * margin),
      heights_(glm::ivec2(cells + 1)) {
    // Both change slowly, so they are worked out on a coarse grid.
    constexpr int kCoarse = 128;
    const int stride = std::max(path.FrameCount() / 200, 1);
    Raster<float> gaps(glm::ivec2(kCoarse + 1));
    Raster<float> levels = gaps;
    for (int z = 0; z <= kCoarse; ++z) {
        for (int x = 0; x <= kCoarse; ++x) {
            const glm::vec2 place = centre_ + (glm::vec2(x, z) / float{kCoarse} - 0.5f) * side_;
            double nearest = INFINITY;
            glm::dvec2 sum(0.0);
            for (int i = 0; i < path.FrameCount(); i += stride) {
                const glm::vec3 point = path.Frame(i).position;
                const glm::vec2 offset = place - Ground(point);
                const double squared = glm::dot(offset, offset);
                nearest = std::min(nearest, squared);
                sum += glm::dvec2(point.y, 1.0) / ((squared + 200.0) * (squared + 200.0));
            }
            gaps.At(x, z) = static_cast<float>(std::sqrt(nearest));
            levels.At(x, z) = static_cast<float>(sum.x / sum.y);
        }
    }
    const HeightMap gapMap(std::move(gaps), glm::vec2(side_));
    const HeightMap levelMap(std::move(levels), glm::vec2(side_));
    for (int z = 0; z <= cells; ++z) {
        for (int x = 0; x <= cells; ++x) {
            const glm::vec2 place = PlaceOf({x, z});
            heights_.At(x, z) =
                lie({place, gapMap.HeightAt(place - centre_), levelMap.HeightAt(place - centre_)});
        }
    }
}

HeightMap Countryside::Heights(float base) const {
    Raster<float> heights = heights_;
    for (float& height : heights.pixels) height -= base;
    return {std::move(heights), glm::vec2(side_)};
}

void Countryside::Near(const TrackFrame& frame, const Earthworks& works,
                       const std::function<void(float&, float, float)>& change) {
    // Any triangle that lies under the road must have all its corners in the level strip.
    const float strip = works.halfWidth + 1.5f * CellSize();
    const glm::vec2 middle = (Ground(frame.position) - PlaceOf({0, 0})) / CellSize();
    const glm::ivec2 low = glm::max(glm::ivec2(middle - (strip + kReach) / CellSize()), 0);
    const glm::ivec2 high =
        glm::min(glm::ivec2(middle + (strip + kReach) / CellSize()), heights_.size - 1);
    const glm::vec2 tilt = Ground(frame.up) / std::max(std::abs(frame.up.y), 0.7f);
    for (int z = low.y; z <= high.y; ++z) {
        for (int x = low.x; x <= high.x; ++x) {
            const glm::vec2 offset = PlaceOf({x, z}) - Ground(frame.position);
            const float gap = glm::length(offset) - strip;
            if (gap >= kReach) continue;
            const glm::vec2 onRoad = gap > 0.0f ? offset * (strip / (strip + gap)) : offset;
            change(heights_.At(x, z), frame.position.y - glm::dot(onRoad, tilt) - works.clearance,
                   std::max(gap, 0.0f));
        }
    }
}

void Countryside::Apply(const Earthworks& works) {
    for (int i = 0; i < path_.FrameCount() && works.isEmbanked; i += 2) {
        if (!works.isEmbanked(static_cast<float>(i) * path_.Spacing())) continue;
        Near(path_.Frame(i), works, [&works](float& height, float level, float gap) {
            height = std::max(height, level - Rise(gap, works.fillSlope));
        });
    }
    for (int i = 0; i < path_.FrameCount(); i += 2) {
        Near(path_.Frame(i), works, [&works](float& height, float level, float gap) {
            height = std::min(height, level + Rise(gap, works.cutSlope));
        });
    }
}

}  // namespace orrery
