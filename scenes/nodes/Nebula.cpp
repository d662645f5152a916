#include "scenes/nodes/Nebula.h"

#include "scenes/nodes/Noise.h"

namespace orrery {

glm::vec3 Nebula::Radiance(glm::vec3 direction) const {
    // Noise looked up through other noise is drawn out into wisps.
    glm::vec3 point = offset + 2.2f * direction;
    const float broad = FractalNoise(point, 3);
    point += 0.6f * glm::vec3(broad, Noise(point * 1.7f + 5.0f), -broad);
    const float latitude = glm::dot(direction, pole) + 0.3f * broad;
    const float band = std::exp(-9.0f * latitude * latitude);

    const float cloud = glm::smoothstep(-0.5f, 0.7f, FractalNoise(point * 1.5f, 6)) * band;
    const float dust = glm::smoothstep(-0.02f, 0.3f, FractalNoise(point * 2.3f + 9.0f, 5));
    return (fringe * cloud + colour * cloud * cloud * cloud * 2.0f) * (1.0f - 0.85f * dust * band);
}

}  // namespace orrery
