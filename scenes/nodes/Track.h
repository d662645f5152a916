#pragma once

#include <functional>
#include <map>

#include "nclgl/scene/MeshNode.h"
#include "scenes/nodes/TrackPath.h"

namespace orrery {

/// One surface that runs along a track.
struct TrackStrip {
    /// Metres to the right of the centre line and above it. Drawn from left to right, it faces up.
    std::vector<glm::vec2> outline{};
    MaterialPtr material{};
    /// The metres along the track that its maps cover. Their u runs that way, and v runs across.
    float tileLength = 8.0f;
    float tileWidth = 0.0f;  ///< 0 stretches them over the whole outline.
    bool isPaired = false;   ///< Its mirror image runs down the other side.
    bool castsShadow = true;
    /// Whether it runs at a distance along the track, on the left (-1) or right (1).
    std::function<bool(float distance, float side)> where{};
};

/// A road, with whatever runs along it: strips swept along a TrackPath, in sections that are culled
/// one by one. What would stand on the road, where it crosses itself on the level or folds over
/// inside a tight bend, is left out.
class Track : public SceneNode {
public:
    /// `halfWidth` is from the centre line to the barriers.
    Track(std::string name, TrackPath path, float halfWidth);

    void Sweep(const TrackStrip& strip);
    /// A surface between the barriers, and those barriers.
    void AddRoad(const MaterialPtr& surface, const MaterialPtr& barrier, float barrierHeight);

    const TrackPath& Path() const { return path_; }
    /// Whether a point is within `margin` of the road, and from `below` under it to `above` over
    /// it.
    bool IsNearRoad(glm::vec3 point, float margin, float below, float above) const;
    /// The node for things beside the road at that distance, which are then culled with it.
    SceneNode& SectionAt(float distance);

private:
    MeshData SweepSection(const TrackStrip& strip, int first, int end) const;

    TrackPath path_;
    float halfWidth_;
    std::vector<SceneNode*> sections_;
    std::map<std::pair<int, int>, std::vector<int>> framesByCell_;
};

}  // namespace orrery
