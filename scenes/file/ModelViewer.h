#pragma once

#include "nclgl/assets/Model.h"
#include "nclgl/scene/Scene.h"

namespace orrery {

/// Shows one model file, with its own cameras and lights if it has them and in a studio if not.
class ModelViewer : public Scene {
public:
    /// Throws Error. The loader's warnings go to standard error.
    ModelViewer(const SceneSetup& setup, const std::filesystem::path& file);

    /// Apart from the constructor, so that it can be listed without a file to open.
    static Setting<bool> DeclareDefaultLights(Settings& settings);

    void Describe(SceneInfo& info) const override;

private:
    void AddDefaultLights();

    Model model_;
};

}  // namespace orrery
