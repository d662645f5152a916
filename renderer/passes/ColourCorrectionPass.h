#pragma once

#include "renderer/Grading.h"
#include "renderer/passes/BloomPass.h"

namespace orrery {

/// Turns radiance, which may be any brightness, into colours that a display can show.
class ColourCorrectionPass : public Pass {
public:
    ColourCorrectionPass(PassContext& context, Grading& grading);

    Target Add(Target radiance, const Bloom& bloom);

private:
    Grading& grading_;
    const Output& display_;
    Setting<bool> dither_;
    gl::Shader shader_{kFullScreenVertex, "shaders/colour_correction/colour_correction.frag"};
};

}  // namespace orrery
