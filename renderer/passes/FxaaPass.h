#pragma once

#include "renderer/Pass.h"

namespace orrery {

/// Smooths jagged edges by looking for them in the finished picture.
class FxaaPass : public Pass {
public:
    explicit FxaaPass(PassContext& context);

    Target Add(Target image);

private:
    enum class AntiAliasing { Off, Fxaa };

    const Output& smoothed_;
    Setting<AntiAliasing> method_;
    gl::Shader shader_{kFullScreenVertex, "shaders/fxaa/fxaa.frag"};
};

}  // namespace orrery
