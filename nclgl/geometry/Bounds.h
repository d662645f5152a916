#pragma once

#include <limits>

#include "nclgl/Maths.h"

namespace orrery {

/// An axis-aligned box. It starts empty and grows.
struct Bounds {
    glm::vec3 min{std::numeric_limits<float>::infinity()};
    glm::vec3 max{-std::numeric_limits<float>::infinity()};

    bool IsEmpty() const { return min.x > max.x; }
    glm::vec3 Centre() const { return (min + max) * 0.5f; }
    glm::vec3 Size() const { return max - min; }
    /// Of the sphere through its corners.
    float Radius() const { return glm::length(Size()) * 0.5f; }
    /// `index` runs from 0 to 7.
    glm::vec3 Corner(int index) const {
        return {index & 1 ? max.x : min.x, index & 2 ? max.y : min.y, index & 4 ? max.z : min.z};
    }

    void Add(glm::vec3 point) { Add(Bounds{point, point}); }
    void Add(const Bounds& other) {
        min = glm::min(min, other.min);
        max = glm::max(max, other.max);
    }

    /// The smallest box that holds this one once it is transformed.
    Bounds Transformed(const glm::mat4& matrix) const {
        if (IsEmpty()) return {};
        const glm::vec3 centre = TransformPoint(matrix, Centre());
        const glm::vec3 half = Size() * 0.5f;
        glm::vec3 reach(0.0f);
        for (int axis = 0; axis < 3; ++axis)
            reach += glm::abs(glm::vec3(matrix[axis])) * half[axis];
        return {centre - reach, centre + reach};
    }
};

struct Sphere {
    glm::vec3 centre{0.0f};
    float radius = 0.0f;
};

}  // namespace orrery
