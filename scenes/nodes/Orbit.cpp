#include "scenes/nodes/Orbit.h"

namespace orrery {

float AngleAt(double time, float period) {
    return 2.0f * kPi * static_cast<float>(std::fmod(time / period, 1.0));
}

Orbit::Path Orbit::Path::From(glm::vec3 start, float period, float swing) {
    start = glm::angleAxis(glm::radians(-swing), kUp) * start;
    return {.radius = glm::length(start),
            .period = period,
            .phase = glm::degrees(std::atan2(std::hypot(start.y, start.z), start.x)),
            .tilt = glm::degrees(std::atan2(start.y, -start.z)),
            .swing = swing};
}

glm::vec3 Orbit::Path::At(double time) const {
    const float angle = AngleAt(time, period) + glm::radians(phase);
    const glm::vec3 flat(std::cos(angle), 0.0f, -std::sin(angle));
    const glm::vec3 tilted = glm::angleAxis(glm::radians(tilt), kRight) * flat * radius;
    // Most paths have no swing, and a scene may have a great many of them.
    return swing == 0.0f ? tilted : glm::angleAxis(glm::radians(swing), kUp) * tilted;
}

void Spin::Update(double time) {
    SetRotation(glm::angleAxis(AngleAt(time, period_), kUp));
}

}  // namespace orrery
