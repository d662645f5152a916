#pragma once

#include "nclgl/Maths.h"

namespace orrery {

/// Scale, then rotate, then move.
struct Transform {
    glm::vec3 position{0.0f};
    glm::quat rotation{1.0f, 0.0f, 0.0f, 0.0f};
    glm::vec3 scale{1.0f};

    glm::mat4 Matrix() const {
        const glm::mat3 axes = glm::mat3_cast(rotation);
        return {glm::vec4(axes[0] * scale.x, 0.0f), glm::vec4(axes[1] * scale.y, 0.0f),
                glm::vec4(axes[2] * scale.z, 0.0f), glm::vec4(position, 1.0f)};
    }

    /// Shear is lost, and a mirror image becomes a negative scale along X.
    static Transform FromMatrix(const glm::mat4& matrix) {
        const glm::mat3 axes(matrix);
        const glm::vec3 z = NormaliseOr(axes[2], -kForward);
        const glm::vec3 x = NormaliseOr(glm::cross(axes[1], z), Facing(-z) * kRight);
        const glm::vec3 y = glm::cross(z, x);
        return {.position = glm::vec3(matrix[3]),
                .rotation = glm::quat_cast(glm::mat3(x, y, z)),
                .scale = {glm::dot(axes[0], x), glm::dot(axes[1], y), glm::dot(axes[2], z)}};
    }
};

}  // namespace orrery
