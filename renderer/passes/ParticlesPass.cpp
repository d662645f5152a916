#include "renderer/passes/ParticlesPass.h"

namespace orrery {

ParticlesPass::ParticlesPass(PassContext& context)
    : Pass(context, {"particles",
                     "Draws each emitter's billboards in one call, with no buffer of particles: "
                     "the vertex shader works out where each one is from its number and the time. "
                     "They fade where they near a surface, so that their quads do not show."}),
      radiance_(Declare(
          {"particles", kHdrFormat, Encoding::Radiance, "The picture with billboard particles"})) {}

Target ParticlesPass::Add(const ViewData& view, const TransparentPass::Inputs& inputs) {
    if (view.draws.Billboards().empty() && !IsViewed()) return inputs.image;
    Step& step = AddStep()
                     .Read(inputs.lighting)
                     .Read(glsl::depthTarget, inputs.depth)
                     .TestDepth(inputs.depth);
    step.Draw([this, &view, lighting = inputs.lighting] {
        Draw().Batches(view, view.draws.Billboards(), shader_, lighting.pass->Options(),
                       {.depthTest = gl::DepthTest::Nearer, .blend = gl::Blend::Premultiplied});
    });
    return step.WriteOver(radiance_, inputs.image);
}

}  // namespace orrery
