#pragma once

#include <array>

#include "nclgl/platform/Input.h"

namespace orrery {

/// Turns the state of the first two gamepads into events. Their parts are named as on an Xbox pad:
/// `Pad A`, `Pad RT`, `Pad 2 Start`. The left stick and the cross share `Pad Left` and so on.
class Gamepads {
public:
    static constexpr std::size_t kMost = 2;

    /// In GLFW's order and ranges. As it starts, nothing is touched.
    struct State {
        std::array<unsigned char, 15> buttons{};
        std::array<float, 6> axes{0.0f, 0.0f, 0.0f, 0.0f, -1.0f, -1.0f};
    };

    static const std::vector<std::string>& PartNames();

    /// Asks GLFW, which must have been started.
    void Poll(std::vector<InputEvent>& events);
    /// Adds an event for each part that has moved.
    void Update(const std::array<State, kMost>& pads, std::vector<InputEvent>& events);

private:
    std::vector<float> amounts_ = std::vector<float>(PartNames().size());
};

}  // namespace orrery
