#include "nclgl/geometry/Spline.h"

#include <algorithm>
#include <cassert>

namespace orrery {

Spline::Spline(std::span<const glm::vec3> points) {
    const std::size_t count = points.size();
    assert(count >= 3);
    for (std::size_t i = 0; i < count; ++i) {
        spans_.push_back(CatmullRom({points[(i + count - 1) % count], points[i],
                                     points[(i + 1) % count], points[(i + 2) % count]}));
        starts_.push_back(starts_.back() + spans_.back().Length());
    }
}

std::size_t Spline::PointBefore(double distance) const {
    const auto next =
        std::upper_bound(starts_.begin() + 1, starts_.end() - 1, glm::mod(distance, Length()));
    return static_cast<std::size_t>(next - starts_.begin() - 1);
}

glm::dvec3 Spline::At(double distance) const {
    const std::size_t span = PointBefore(distance);
    return spans_[span].At(glm::mod(distance, Length()) - starts_[span]);
}

glm::vec3 Spline::DirectionAt(double distance) const {
    constexpr double kStep = 0.01;
    return NormaliseOr(At(distance + kStep) - At(distance - kStep), kForward);
}

}  // namespace orrery
