#include "renderer/Renderer.h"

#include "nclgl/Error.h"

namespace orrery {

// The frame. Each Add only declares steps; the graph then runs those that the result needs.

Renderer::LitView Renderer::AddLit(const ViewData& view, const LightListsPass::Inputs& light,
                                   const Mirrors& mirrors) {
    const Target sky = skybox_.Add(view);
    GBuffer surfaces = gbuffer_.Add(view);
    surfaces.occlusion = occlusion_.Add(view, surfaces, light.ambient);
    const Lighting lighting = lightLists_.Add(view, light, lightTiles_.CountFor(view));
    surfaces.lightTiles = lightTiles_.Add(view, surfaces, lighting);

    Target image = combine_.Add(view, {surfaces, lights_.Add(view, {surfaces, lighting}), sky});
    if (fused_.Applies(lighting)) image = fused_.Add(view, {surfaces, lighting});
    image = reflections_.Add(view, {surfaces, lighting}, image);
    image = outline_.Add(view, surfaces, image);
    std::tie(image, surfaces.depth) = water_.Add(view, {image, surfaces.depth, lighting}, mirrors);

    image = fog_.Add(view, image, surfaces.depth);
    image = transparent_.Add(view, {image, surfaces.depth, lighting});
    image = particles_.Add(view, {image, surfaces.depth, lighting});
    return {surfaces, lighting, beams_.Add(view, {image, surfaces.depth, lighting})};
}

Renderer::LitView Renderer::AddRadiance(const ViewData& view) {
    context_.graph.SetSection({Section::Phase::Radiance, &view});
    const LightListsPass::Inputs light{shadow_.Add(view), ambient_.Add(*view.frame)};
    ambient_.AddPicture(view, light.ambient);
    context_.graph.SetSection({Section::Phase::Mirror, &view});
    const Mirrors mirrors = water_.AddMirrors(
        view, [&](const ViewData& mirrored) { return AddLit(mirrored, light, {}).radiance; });
    context_.graph.SetSection({Section::Phase::Radiance, &view});
    const auto [surfaces, lighting, lit] = AddLit(view, light, mirrors);
    const Target image = AddCustom(CustomPass::Stage::Radiance, {view, surfaces, lit});
    return {surfaces, lighting, taa_.Add(view, surfaces, image)};
}

Target Renderer::AddView(const ViewData& view) {
    const auto [surfaces, lighting, radiance] = AddRadiance(view);
    context_.graph.SetSection({Section::Phase::Display, &view});
    Target image = depthOfField_.Add(view, radiance, surfaces.depth);
    image = flare_.Add(view, image, surfaces.depth);
    image = colourCorrection_.Add({image, bloom_.Add(image), meter_.Add(view, radiance)});
    image = fxaa_.Add(image);
    image = AddCustom(CustomPass::Stage::Display, {view, surfaces, image});
    image = falseColour_.Add(view, {image, surfaces.depth, lighting}, surfaces.lightTiles);
    return lines_.Add(view, surfaces, image);
}

Target Renderer::AddPicture(const FrameData& frame) {
    Target image;
    for (const ViewData& view : frame.views) {
        image = compose_.Add(view, {AddView(view), image, kDisplayFormat});
    }
    context_.graph.SetSection({});
    image = blur_.Add(image);
    return minimap_.Add(frame, {image, ambient_.Add(frame)});
}

const gl::Texture& Renderer::RenderScene(const FrameData& frame) {
    Begin(frame, true);
    Target image = AddPicture(frame);
    if (context_.isDissected) context_.graph.Require(image);  // Whatever the view.
    if (!hud_.IsViewed()) image = view_.AddForTheEye(frame, image);
    return context_.graph.Run(hud_.Add(frame, image));
}

const gl::Texture& Renderer::RenderValues(const FrameData& frame) {
    Begin(frame, false);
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

void Renderer::Rehearse(const FrameData& frame) {
    context_.drawer.isRehearsing = true;
    try {
        RenderScene(frame);
    } catch (const Error&) {
        // The real frame will meet it too, and report it.
    }
    context_.drawer.isRehearsing = false;
}

const gl::Texture& Renderer::RenderCanvas(const FrameData& frame) {
    context_.graph.Begin();
    return context_.graph.Run(hud_.Add(frame, {}));
}

Target Renderer::AddCustom(CustomPass::Stage stage, CustomPass::Inputs inputs) {
    for (const auto& pass : custom_) {
        if (pass->GetStage() == stage && pass->IsOn()) inputs.image = pass->Add(inputs);
    }
    return inputs.image;
}

void Renderer::Begin(const FrameData& frame, bool forTheEye) {
    context_.drawer.BeginFrame();
    const auto pose = frame.poseSubframe;  // Preparing the frame again forgets it.
    const int count = taa_.SubframeCount(frame);
    for (int subframe = 0;; ++subframe) {
        if (pose && subframe > 0) pose(static_cast<double>(subframe) / count);
        context_.graph.Begin();
        taa_.BeginSubframe(frame, subframe, forTheEye);
        if (subframe + 1 == count) return;
        Target image;
        for (const ViewData& view : frame.views) {
            image = AddRadiance(view).radiance;
            context_.graph.Require(image);
        }
        context_.graph.Run(image);
    }
}

FrameData& Renderer::Prepare(const Scene& scene, const Camera& camera, glm::ivec2 size,
                             float pixelsPerPoint, std::optional<float> sinceLast) {
    lessons_.Update();
    FrameData& frame = frames_.Build(scene, camera, size, pixelsPerPoint, sinceLast);
    frame.hasFog = fog_.IsOn() && scene.environment.fog.Exists();
    const bool tracked = sinceLast && (taa_.IsActive() || ViewName() == "motion");
    for (ViewData& view : frame.views) {
        if (tracked) {
            view.motion.Advance(view.draws, view.ClipFromWorld(), static_cast<float>(scene.Time()));
        } else {
            view.motion.Stop();
        }
    }
    if (context_.viewed ? hud_.IsViewed() : hud_.IsOn()) scene.DrawHud(frame.canvas);
    if (!context_.viewed) falseColour_.DrawLegend(frame.canvas);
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
