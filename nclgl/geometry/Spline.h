#pragma once

#include <span>
#include <vector>

#include "nclgl/geometry/CatmullRom.h"

namespace orrery {

/// A closed centripetal Catmull-Rom spline, measured by distance from its first point. Any distance
/// will do, since it goes round and round.
class Spline {
public:
    /// It needs three points at least, and no two in a row alike.
    explicit Spline(std::span<const glm::vec3> points);

    double Length() const { return starts_.back(); }
    glm::dvec3 At(double distance) const;
    /// A unit vector.
    glm::vec3 DirectionAt(double distance) const;

    double DistanceTo(std::size_t point) const { return starts_[point]; }
    /// The last point that has been passed.
    std::size_t PointBefore(double distance) const;

private:
    std::vector<CatmullRom> spans_;
    std::vector<double> starts_{0.0};
};

}  // namespace orrery
