#include "renderer/passes/ColourCorrectionPass.h"

namespace orrery {

ColourCorrectionPass::ColourCorrectionPass(PassContext& context, Grading& grading)
    : Pass(context,
           {"colour-correction",
            "Mixes in the bloom, then applies exposure, white balance, saturation, contrast "
            "and the tone mapper, in that order, and encodes the result as sRGB."}),
      grading_(grading),
      display_(Declare({"colour-correction", kDisplayFormat, Encoding::Colour,
                        "The picture in display colours"})),
      dither_(context.settings.AddToggle("dither", true, "Hide 8-bit banding with faint noise")) {}

Target ColourCorrectionPass::Add(Target radiance, const Bloom& bloom) {
    Step& step = AddStep().Read(glsl::sourceImage, radiance).Read(glsl::secondImage, bloom.glow);
    step.Draw([this, bloom] {
        shader_.Use(grading_.Use(bloom.strength)
                        .With("BLOOM", static_cast<bool>(bloom.glow))
                        .With("DITHER", *dither_));
        Draw().FullScreen();
    });
    return step.Write(display_, radiance.size);
}

}  // namespace orrery
