#include "renderer/passes/TransparentPass.h"

namespace orrery {

TransparentPass::TransparentPass(PassContext& context)
    : Pass(context,
           {"transparent",
            "Draws glass and blended surfaces from back to front, lit by the same code and "
            "lists as the G-buffer. Each adds its own light and tints what is behind it, or, if it "
            "is a solid, looks the opaque picture up along a bent ray."}),
      radiance_(Declare({"transparent", kHdrFormat, Encoding::Radiance,
                         "The lit picture with transparent surfaces over it"})) {}

Target TransparentPass::Add(const ViewData& view, const Inputs& inputs) {
    if (view.draws.Transparent().empty() && !IsViewed()) return inputs.image;

    Step& step = AddStep()
                     .Read(inputs.lighting)
                     .Read(glsl::sourceImage, inputs.image)
                     .Read(glsl::depthTarget, inputs.depth)
                     .TestDepth(inputs.depth);
    step.Draw([this, &view, lighting = inputs.lighting] {
        Draw().Batches(view, view.draws.Transparent(), shader_,
                       lighting.pass->Options().With("BACKDROP"), kTransparentState);
    });
    return step.WriteOver(radiance_, inputs.image);
}

}  // namespace orrery
