#include "nclgl/platform/Gamepads.h"

#include <algorithm>
#include <utility>

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>

namespace orrery {
namespace {

/// A stick at rest seldom reads quite 0.
constexpr float kDeadZone = 0.12f;

struct Part {
    const char* name;
    int button = -1;
    int axis = -1;
    float rest = 0.0f;
    float full = 1.0f;

    float AmountIn(const Gamepads::State& pad) const {
        if (button >= 0 && pad.buttons[static_cast<std::size_t>(button)] != 0) return 1.0f;
        if (axis < 0) return 0.0f;
        const float share = (pad.axes[static_cast<std::size_t>(axis)] - rest) / (full - rest);
        return std::clamp((share - kDeadZone) / (1.0f - kDeadZone), 0.0f, 1.0f);
    }
};

constexpr std::array<Part, 14> kParts{{
    {"A", GLFW_GAMEPAD_BUTTON_A},
    {"B", GLFW_GAMEPAD_BUTTON_B},
    {"X", GLFW_GAMEPAD_BUTTON_X},
    {"Y", GLFW_GAMEPAD_BUTTON_Y},
    {"LB", GLFW_GAMEPAD_BUTTON_LEFT_BUMPER},
    {"RB", GLFW_GAMEPAD_BUTTON_RIGHT_BUMPER},
    {"Back", GLFW_GAMEPAD_BUTTON_BACK},
    {"Start", GLFW_GAMEPAD_BUTTON_START},
    {"Left", GLFW_GAMEPAD_BUTTON_DPAD_LEFT, GLFW_GAMEPAD_AXIS_LEFT_X, 0.0f, -1.0f},
    {"Right", GLFW_GAMEPAD_BUTTON_DPAD_RIGHT, GLFW_GAMEPAD_AXIS_LEFT_X},
    {"Up", GLFW_GAMEPAD_BUTTON_DPAD_UP, GLFW_GAMEPAD_AXIS_LEFT_Y, 0.0f, -1.0f},
    {"Down", GLFW_GAMEPAD_BUTTON_DPAD_DOWN, GLFW_GAMEPAD_AXIS_LEFT_Y},
    {"LT", -1, GLFW_GAMEPAD_AXIS_LEFT_TRIGGER, -1.0f},
    {"RT", -1, GLFW_GAMEPAD_AXIS_RIGHT_TRIGGER, -1.0f},
}};

}  // namespace

const std::vector<std::string>& Gamepads::PartNames() {
    static const std::vector<std::string> names = [] {
        std::vector<std::string> list;
        for (const std::string pad : {"Pad ", "Pad 2 "}) {
            for (const Part& part : kParts) list.push_back(pad + part.name);
        }
        return list;
    }();
    return names;
}

void Gamepads::Poll(std::vector<InputEvent>& events) {
    std::array<State, kMost> pads;
    std::size_t found = 0;
    for (int joystick = 0; joystick <= GLFW_JOYSTICK_LAST && found < kMost; ++joystick) {
        GLFWgamepadstate state;
        if (glfwGetGamepadState(joystick, &state) != 0)
            pads[found++] = {std::to_array(state.buttons), std::to_array(state.axes)};
    }
    Update(pads, events);
}

void Gamepads::Update(const std::array<State, kMost>& pads, std::vector<InputEvent>& events) {
    for (std::size_t i = 0; i < amounts_.size(); ++i) {
        const float amount = kParts[i % kParts.size()].AmountIn(pads[i / kParts.size()]);
        if (std::exchange(amounts_[i], amount) == amount) continue;
        events.push_back(
            {.kind = InputEvent::Kind::Lean, .key = PartNames()[i], .change = {amount, 0.0f}});
    }
}

}  // namespace orrery
