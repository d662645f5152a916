#include "scenes/nodes/Orbit.h"

namespace orrery {

float AngleAt(double time, float period) {
    return 2.0f * kPi * static_cast<float>(std::fmod(time / period, 1.0));
}

void Orbit::Update(double time) {
    const float angle = AngleAt(time, path_.period) + glm::radians(path_.phase);
    const glm::vec3 flat(std::cos(angle), 0.0f, -std::sin(angle));
    SetPosition(glm::angleAxis(glm::radians(path_.tilt), kRight) * flat * path_.radius);
}

void Spin::Update(double time) {
    SetRotation(glm::angleAxis(AngleAt(time, period_), kUp));
}

}  // namespace orrery
