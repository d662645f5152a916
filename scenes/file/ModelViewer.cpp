#include "scenes/file/ModelViewer.h"

#include <algorithm>

#include "nclgl/Error.h"
#include "nclgl/scene/SceneInfo.h"
#include "scenes/file/Studio.h"

namespace orrery {

ModelViewer::ModelViewer(const SceneSetup& setup, const std::filesystem::path& file) {
    const Setting<bool> defaultLights = DeclareDefaultLights(setup.settings);
    setup.settings.CheckAllDeclared();  // Before a load that may be long.

    model_ = Model::Load(file);
    for (const std::string& warning : model_.warnings) Report(warning);
    model_.AddTo(Root());
    const Bounds bounds = Root().WorldBounds();
    if (!std::isfinite(bounds.Radius())) throw Error("{}: is too large to measure", file.string());

    navigation = Graph().Cameras().empty() ? Navigation::Orbit : Navigation::Fly;
    environment = {.sky = StudioSky(), .skyBrightness = 0.3f};
    if (!Graph().Lights().empty()) {
        environment.ambientBrightness = 0.15f;  // It was lit as its author wanted.
    } else if (*defaultLights) {
        AddDefaultLights();
    }
}

Setting<bool> ModelViewer::DeclareDefaultLights(Settings& settings) {
    return settings.AddToggle("default_lights", true,
                              "Light a model that has no lights of its own");
}

void ModelViewer::AddDefaultLights() {
    if (LightGlowingPanels(Root())) {
        // Such a model is usually a room, whose walls would block a view from the side.
        framingDirection = kForward;
        environment.ambientBrightness = 0.3f;
    } else {
        Root()
            .Add<LightNode>("key light", Light::Sun({1.0f, 0.96f, 0.9f}, 2.2f))
            .LookAt({0.5f, -0.8f, -0.7f});
    }
}

void ModelViewer::Describe(SceneInfo& info) const {
    // What the file holds, without what the viewer has added to it.
    info.nodes = model_.nodes.size();
    info.lights = static_cast<std::size_t>(std::ranges::count_if(
        model_.nodes, [](const Model::Node& node) { return node.light.has_value(); }));
    info.textures = model_.imageCount;
    info.joints = model_.jointCount;
    info.animations = model_.animationCount;
    info.warnings = model_.warnings;
}

}  // namespace orrery
