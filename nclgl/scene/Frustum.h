#pragma once

#include <array>

#include "nclgl/geometry/Bounds.h"

namespace orrery {

/// The six planes round what a camera sees. Its tests may keep something that is just outside a
/// corner, and never reject something visible.
class Frustum {
public:
    enum class Overlap { Outside, Partly, Inside };

    explicit Frustum(const glm::mat4& clipFromWorld);

    Overlap Classify(const Bounds& bounds) const;
    bool Touches(const Sphere& sphere) const;

private:
    std::array<glm::vec4, 6> planes_;  // Unit normals that point inwards, and offsets.
};

}  // namespace orrery
