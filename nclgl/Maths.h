// GLM, and the few things that it lacks. Space is right-handed with Y up and measured in metres;
// cameras and lights look down their own -Z.
#pragma once

#include <algorithm>
#include <cmath>
#include <iterator>
#include <numbers>

#include <glm/common.hpp>
#include <glm/geometric.hpp>
#include <glm/gtc/quaternion.hpp>
#include <glm/mat4x4.hpp>
#include <glm/trigonometric.hpp>

namespace orrery {

inline constexpr float kPi = std::numbers::pi_v<float>;
inline constexpr glm::vec3 kRight{1.0f, 0.0f, 0.0f};
inline constexpr glm::vec3 kUp{0.0f, 1.0f, 0.0f};
inline constexpr glm::vec3 kForward{0.0f, 0.0f, -1.0f};

inline glm::vec3 TransformPoint(const glm::mat4& matrix, glm::vec3 point) {
    return {matrix * glm::vec4(point, 1.0f)};
}

template <glm::length_t N>
bool IsFinite(glm::vec<N, float> vector) {
    return !glm::any(glm::isnan(vector)) && !glm::any(glm::isinf(vector));
}

/// The unit vector along `vector`, or `fallback` if it has no direction.
inline glm::vec3 NormaliseOr(glm::vec3 vector, glm::vec3 fallback) {
    const float length = glm::length(vector);
    return std::isnormal(length) ? vector / length : fallback;
}

/// The rotation that turns -Z to `direction` without roll. Straight down has -Z at the top.
inline glm::quat Facing(glm::vec3 direction) {
    const glm::vec3 back = -NormaliseOr(direction, kForward);
    const glm::vec3 right = NormaliseOr(glm::cross(kUp, back), kRight);
    return glm::quat_cast(glm::mat3(right, glm::cross(back, right), back));
}

/// The share of the way that something has come after `seconds`, if it closes the gap e-fold in
/// each `lag`.
inline float Easing(float seconds, float lag) {
    return 1.0f - std::exp(-seconds / lag);
}

/// The cubic that runs from 0 to `change` as `t` runs from 0 to 1, with those slopes at its ends.
template <class Value, class Real>
Value Hermite(Value change, Value leaving, Value arriving, Real t) {
    return t * (t * (3 - 2 * t) * change + (1 - t) * ((1 - t) * leaving - t * arriving));
}

/// The slope for Hermite where two stretches with these mean slopes meet. Their harmonic mean leans
/// to the gentler, so that neither overshoots.
template <class Real>
Real MonotoneSlope(Real in, Real out) {
    return in * out > 0 ? 2 * in * out / (in + out) : 0;
}

/// The middle one of at least one value, or the greater of the middle two. It reorders `values`, so
/// a span saves the copy where their order does not matter.
template <class Range>
auto Median(Range values) {
    const auto middle = values.begin() + std::ssize(values) / 2;
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// The largest size of that shape within `room`, in whole pixels.
inline glm::vec2 FitInside(glm::vec2 shape, glm::vec2 room) {
    return glm::max(glm::round(shape * std::min(room.x / shape.x, room.y / shape.y)), 1.0f);
}

/// How bright a linear Rec. 709 colour looks.
inline float Luminance(glm::vec3 colour) {
    return glm::dot(colour, glm::vec3(0.2126f, 0.7152f, 0.0722f));
}

}  // namespace orrery
