#include "scenes/nodes/Orbit.h"

namespace orrery {

float AngleAt(double time, float period) {
    return 2.0f * kPi * static_cast<float>(std::fmod(time / period, 1.0));
}

glm::vec3 Orbit::Path::At(double time) const {
    const float angle = AngleAt(time, period) + glm::radians(phase);
    const glm::vec3 flat(std::cos(angle), 0.0f, -std::sin(angle));
    return glm::angleAxis(glm::radians(tilt), kRight) * flat * radius;
}

void Spin::Update(double time) {
    SetRotation(glm::angleAxis(AngleAt(time, period_), kUp));
}

}  // namespace orrery
