#include "scenes/nodes/Spruce.h"

#include "scenes/nodes/Shapes.h"

namespace orrery {

using shapes::AddTriangle;
using shapes::Turn;

MeshPtr Spruce(int boughs, Random& random) {
    const auto count = static_cast<float>(boughs);
    MeshData tree{.name = "spruce"};
    for (const float angle : {0.0f, 120.0f, 240.0f}) {
        const glm::vec3 foot(0.022f, -0.1f, 0.0f);
        AddTriangle(tree, kUp, Turn(angle) * foot, Turn(angle + 120.0f) * foot, glm::vec3(0.5f));
    }
    for (float i = 0.0f; i < count; ++i) {
        const float down = std::pow((i + 0.5f) / count, 0.75f);
        const float reach = (0.02f + 0.21f * down) * random.Between(0.7f, 1.15f);
        const float breadth = reach * 2.6f / std::sqrt(count);
        const glm::quat turn = Turn(shapes::kGoldenDegrees * i);
        const glm::vec3 root = kUp * (0.97f - 0.74f * down);
        const glm::vec3 tip = root + turn * glm::vec3(reach, -0.6f * reach, 0.0f);
        const glm::vec3 middle = glm::mix(root, tip, 0.45f) - kUp * 1.3f * breadth;
        const glm::vec3 side = turn * kForward * breadth;
        const glm::vec3 shade(random.Between(0.6f, 1.0f));
        AddTriangle(tree, root, tip, middle + side, shade);
        AddTriangle(tree, root, middle - side, tip, shade);
    }
    return Mesh::Create(std::move(tree));
}

}  // namespace orrery
