#pragma once

#include <functional>

#include "nclgl/gl/Shader.h"
#include "nclgl/gl/State.h"

namespace orrery::gl {

/// How the tools that dissect a frame reach into a pass that knows nothing of them. In an ordinary
/// frame they are all empty.
struct Hooks {
    Variant options{};                     ///< Added to every shader that is used.
    void (*alterState)(State&) = nullptr;  ///< Has the last word on every state that is applied.
    std::function<void(const Shader&)> onShader{};
};

inline Hooks hooks;

}  // namespace orrery::gl
