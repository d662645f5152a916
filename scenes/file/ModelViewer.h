#pragma once

#include "nclgl/scene/ModelNode.h"
#include "nclgl/scene/Scene.h"

namespace orrery {

/// Shows one model file, with its own cameras and lights if it has them and in a studio if not.
/// If it has clips it plays them, and adds a setting and a key to choose between them.
class ModelViewer : public Scene {
public:
    /// Throws Error. The loader's warnings go to standard error.
    ModelViewer(const SceneSetup& setup, const std::filesystem::path& file);

    /// Apart from the constructor, so that it can be listed without a file to open.
    static Setting<bool> DeclareDefaultLights(Settings& settings);

    /// Holds the model throughout its first clip, so that the camera does not follow it about.
    Bounds AreaOfInterest() const override { return area_; }
    void DrawHud(Canvas& canvas) const override;
    void Describe(SceneInfo& info) const override;

protected:
    void Simulate() override;

private:
    enum class ClipIndex : int {};

    void AddClipControls(const SceneSetup& setup);
    void AddDefaultLights();

    ModelNode& model_;
    Bounds area_;
    Clip everything_{"all"};
    std::vector<const Clip*> clips_;  // As the setting numbers them.
    std::optional<Setting<ClipIndex>> chosen_;
    ClipIndex playing_{};
    bool listShown_ = false;
};

}  // namespace orrery
