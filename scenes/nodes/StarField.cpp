#include "scenes/nodes/StarField.h"

#include "nclgl/Random.h"

namespace orrery {

std::vector<Star> StarField::Scatter(std::uint64_t seed) const {
    constexpr glm::vec3 kCool{1.0f, 0.72f, 0.5f};
    constexpr glm::vec3 kHot{0.6f, 0.78f, 1.0f};
    constexpr float kFaintestRadius = 0.00045f;  // Radians.

    Random random(seed);
    std::vector<Star> stars;
    for (int i = 0; i < count; ++i) {
        glm::vec3 direction = random.Direction();
        if (i % 2 == 1) direction -= 0.85f * galacticPole * glm::dot(direction, galacticPole);

        // Of like stars spread evenly through space, an eighth are within half the distance, and
        // so at least four times as bright.
        const float brightness = std::pow(random.Between(0.001f, 1.0f), -2.0f / 3.0f);
        const glm::vec3 colour = glm::mix(kCool, kHot, std::sqrt(random.Between(0.0f, 1.0f)));
        stars.push_back({{glm::normalize(direction), kFaintestRadius * std::pow(brightness, 0.18f)},
                         {colour * faintest * brightness, 0.0f}});
    }
    return stars;
}

}  // namespace orrery
