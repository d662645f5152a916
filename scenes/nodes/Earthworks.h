#pragma once

#include <functional>

#include "nclgl/geometry/HeightMap.h"
#include "scenes/nodes/TrackPath.h"

namespace orrery {

/// What the country round a track knows of it, at one place.
struct Surroundings {
    glm::vec2 place;  ///< In world X and Z.
    float gap;        ///< To the track, roughly, as seen from above.
    float level;      ///< The height of the nearest parts of the track, smoothly blended.
};

/// How ground is dug away and heaped up to suit a road.
struct Earthworks {
    float halfWidth = 10.0f;  ///< Of the level strip.
    float clearance = 0.4f;   ///< How far that lies under the road.
    float cutSlope = 1.0f;    ///< Rise over run, of a cutting and then of an embankment.
    float fillSlope = 0.6f;
    /// Whether ground is heaped up under the road at that distance. Without it, none is.
    std::function<bool(float distance)> isEmbanked{};
};

/// A square of ground, centred on a track, that reaches `margin` metres beyond it all round.
class Countryside {
public:
    /// Heights come from `lie`.
    Countryside(const TrackPath& path, float margin, int cells,
                const std::function<float(const Surroundings&)>& lie);

    /// Where the road crosses itself, the lower part wins, and the upper is left in the air.
    void Apply(const Earthworks& works);

    /// In a space whose origin is `base` above Centre.
    HeightMap Heights(float base = 0.0f) const;
    glm::vec3 Centre() const { return {centre_.x, 0.0f, centre_.y}; }
    float CellSize() const { return side_ / static_cast<float>(heights_.size.x - 1); }

private:
    glm::vec2 PlaceOf(glm::ivec2 sample) const {
        return centre_ - side_ / 2.0f + glm::vec2(sample) * CellSize();
    }
    /// Calls `change` with each height near a frame, the road's level there, and how far it is
    /// outside the level strip.
    void Near(const TrackFrame& frame, const Earthworks& works,
              const std::function<void(float& height, float level, float gap)>& change);

    const TrackPath& path_;
    glm::vec2 centre_;
    float side_;
    Raster<float> heights_;
};

}  // namespace orrery
