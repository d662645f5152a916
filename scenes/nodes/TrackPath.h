#pragma once

#include <filesystem>

#include "nclgl/assets/PointsFile.h"
#include "nclgl/geometry/Bounds.h"
#include "nclgl/geometry/Spline.h"

namespace orrery {

/// A place on a track's centre line, and its axes there.
struct TrackFrame {
    glm::vec3 position{0.0f};
    glm::vec3 forward = kForward;
    glm::vec3 up = kUp;
    glm::vec3 right = kRight;
    float curvature = 0.0f;  ///< Radians that it turns to the right in each metre.

    /// `offset` is to the right and up.
    glm::vec3 Point(glm::vec2 offset) const { return position + right * offset.x + up * offset.y; }
    glm::quat Rotation() const { return glm::quat_cast(glm::mat3(right, up, -forward)); }
};

/// A closed track's centre line, with a frame every couple of metres. Frames do not twist: they are
/// level wherever the track is upright, and are carried through loops and climbs with the least
/// rotation. Up-vectors then bank them.
///
/// Distances are in metres from the first point, and go on counting lap after lap.
class TrackPath {
public:
    static constexpr std::size_t kFewestPoints = 4;
    static constexpr float kShortest = 100.0f;
    static constexpr float kLongest = 30'000.0f;

    /// `ups` has one for each point, or none. Throws Error, naming the line.
    explicit TrackPath(const PointsFile& points, const PointsFile& ups = {});
    /// `upFile` may be empty.
    static TrackPath Read(const std::filesystem::path& file, const std::filesystem::path& upFile);

    float Length() const { return static_cast<float>(spline_.Length()); }
    TrackFrame At(double distance) const;

    /// Between one frame and the next.
    float Spacing() const { return Length() / static_cast<float>(frames_.size()); }
    int FrameCount() const { return static_cast<int>(frames_.size()); }
    const TrackFrame& Frame(int index) const { return frames_[Slot(index)]; }
    int IndexAt(double distance) const {
        return static_cast<int>(std::floor(distance / Spacing()));
    }
    /// Where a frame is within one lap, for tables of your own.
    std::size_t Slot(int index) const {
        return static_cast<std::size_t>((index % FrameCount() + FrameCount()) % FrameCount());
    }
    const Bounds& Extent() const { return extent_; }
    /// A hundred or so points round it, for a map.
    std::vector<glm::vec3> Outline() const;

    struct Place {
        double distance;
        float across;    ///< To the right of the centre line.
        glm::vec3 away;  ///< The unit vector along the surface, straight away from that line.
    };
    /// Slides along the track from `near` to where it passes a point, so it never jumps to another
    /// level.
    Place Locate(glm::vec3 point, double near) const;

    /// `file:line` of the point before that distance, for messages.
    std::string Where(double distance) const;

private:
    void Level();
    void Bank(const PointsFile& ups);
    /// Turns frame `index` about its forward axis.
    void Roll(int index, float radians);

    std::vector<std::size_t> rows_;  // The rows of the file that are not repeats.
    PointsFile source_;
    Spline spline_;
    std::vector<TrackFrame> frames_;
    Bounds extent_;
};

}  // namespace orrery
