#include "renderer/Renderer.h"

#include "nclgl/Error.h"

namespace orrery {

// The frame. Each Add only declares steps; the graph then runs those that the result needs.

Renderer::LitView Renderer::AddRadiance(const ViewData& view) {
    const ShadowMaps shadows = shadow_.Add(view);
    const Target ambient = ambient_.Add(*view.frame);
    const Target sky = skybox_.Add(view);
    const GBuffer surfaces = gbuffer_.Add(view);
    const Lighting lighting = lightLists_.Add(view, {shadows, ambient});
    const LightBuffers light = lights_.Add(view, {surfaces, lighting});

    Target image = combine_.Add(view, {surfaces, light, sky});
    if (fused_.Applies(lighting)) image = fused_.Add(view, {surfaces, lighting});
    image = transparent_.Add(view, {image, surfaces.depth, lighting});
    return {surfaces, AddCustom(CustomPass::Stage::Radiance, {view, surfaces, image})};
}

Target Renderer::AddView(const ViewData& view) {
    const LitView lit = AddRadiance(view);
    Target image = colourCorrection_.Add(lit.radiance, bloom_.Add(lit.radiance));
    image = fxaa_.Add(image);
    return AddCustom(CustomPass::Stage::Display, {view, lit.surfaces, image});
}

Target Renderer::AddPicture(const FrameData& frame) {
    Target image;
    for (const ViewData& view : frame.views) {
        image = compose_.Add(view, {AddView(view), image, kDisplayFormat});
    }
    image = blur_.Add(image);
    return minimap_.Add(frame, {image, ambient_.Add(frame)});
}

const gl::Texture& Renderer::RenderScene(const FrameData& frame) {
    Begin();
    Target image = AddPicture(frame);
    if (!hud_.IsViewed()) image = view_.AddForTheEye(frame, image);
    return context_.graph.Run(hud_.Add(frame, image));
}

const gl::Texture& Renderer::RenderValues(const FrameData& frame) {
    Begin();
    if (context_.viewed) {
        hud_.Add(frame, AddPicture(frame));
        return context_.graph.Run(view_.AddValues(frame));
    }
    Target image;
    for (const ViewData& view : frame.views) {
        image = compose_.Add(view, {AddRadiance(view).radiance, image, kHdrFormat});
    }
    return context_.graph.Run(image);
}

const gl::Texture& Renderer::RenderCanvas(const FrameData& frame) {
    Begin();
    return context_.graph.Run(hud_.Add(frame, {}));
}

Target Renderer::AddCustom(CustomPass::Stage stage, CustomPass::Inputs inputs) {
    for (const auto& pass : custom_) {
        if (pass->GetStage() == stage && pass->IsOn()) inputs.image = pass->Add(inputs);
    }
    return inputs.image;
}

void Renderer::Begin() {
    context_.graph.Begin();
    context_.drawer.BeginFrame();
}

FrameData& Renderer::Prepare(const Scene& scene, const Camera& camera, glm::ivec2 size,
                             float pixelsPerPoint) {
    FrameData& frame = frames_.Build(scene, camera, size, pixelsPerPoint);
    if (context_.viewed ? hud_.IsViewed() : hud_.IsOn()) scene.DrawHud(frame.canvas);
    return frame;
}

void Renderer::SetView(std::string_view name) {
    const Output* found = nullptr;
    for (const Pass* pass : context_.passes) {
        for (const Output& output : pass->Outputs()) {
            if (output.name == name && output.encoding != Encoding::Hidden) found = &output;
        }
    }
    if (!found && name != kFinalView)
        throw UsageError("{}", UnknownName("view", name, ViewNames()));
    context_.viewed = found;
}

std::vector<std::string> Renderer::ViewNames() const {
    std::vector<std::string> names{std::string(kFinalView)};
    for (const Pass* pass : context_.passes) {
        for (const Output& output : pass->Outputs()) {
            if (output.encoding != Encoding::Hidden) names.push_back(output.name);
        }
    }
    return names;
}

}  // namespace orrery
