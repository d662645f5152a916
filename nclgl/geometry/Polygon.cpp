#include "nclgl/geometry/Polygon.h"

#include <algorithm>
#include <array>
#include <numeric>

namespace orrery {

glm::vec3 PolygonNormal(std::span<const glm::vec3> corners) {
    glm::vec3 normal(0.0f);
    for (std::size_t i = 2; i < corners.size(); ++i) {
        normal += glm::cross(corners[i - 1] - corners[0], corners[i] - corners[0]);
    }
    return normal;
}

void Triangulate(std::span<const glm::vec3> corners, std::vector<std::uint32_t>& triangles) {
    if (corners.size() < 3) return;
    if (corners.size() == 3) {
        triangles.insert(triangles.end(), {0, 1, 2});
        return;
    }
    using Triangle = std::array<std::uint32_t, 3>;
    std::vector<std::uint32_t> outline(corners.size());
    std::iota(outline.begin(), outline.end(), 0U);

    const glm::vec3 normal = NormaliseOr(PolygonNormal(corners), kUp);
    const auto turn = [&](glm::vec3 from, glm::vec3 to, glm::vec3 point) {
        return glm::dot(normal, glm::cross(to - from, point - from));
    };
    // An ear is a convex corner whose triangle holds no other corner, so it can be cut off.
    const auto isEar = [&](const Triangle& triangle) {
        const glm::vec3 a = corners[triangle[0]];
        const glm::vec3 b = corners[triangle[1]];
        const glm::vec3 c = corners[triangle[2]];
        return turn(a, b, c) > 0.0f && std::ranges::none_of(outline, [&](std::uint32_t other) {
                   const glm::vec3 p = corners[other];
                   return p != a && p != b && p != c && turn(a, b, p) >= 0.0f &&
                          turn(b, c, p) >= 0.0f && turn(c, a, p) >= 0.0f;
               });
    };

    // An outline that crosses itself can run out of ears; what is left is then cut regardless.
    bool outOfEars = false;
    for (std::size_t at = 1, tried = 0; outline.size() >= 3; at %= outline.size()) {
        const std::size_t count = outline.size();
        const Triangle triangle{outline[(at + count - 1) % count], outline[at],
                                outline[(at + 1) % count]};
        if (count == 3 || outOfEars || isEar(triangle)) {
            triangles.insert(triangles.end(), triangle.begin(), triangle.end());
            outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(at));
            tried = 0;
        } else {
            ++at;
            outOfEars = ++tried == count;
        }
    }
}

}  // namespace orrery
