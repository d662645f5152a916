#pragma once

#include <functional>
#include <memory>

#include "nclgl/scene/Scene.h"
#include "scenes/file/NodeType.h"

namespace orrery {

/// A scene that the command line can name.
struct SceneEntry {
    std::string name;
    std::string description;
    std::function<std::unique_ptr<Scene>(const SceneSetup&)> make;

    template <class SceneType>
    static SceneEntry Of(std::string name, std::string description) {
        return {std::move(name), std::move(description),
                [](const SceneSetup& setup) { return std::make_unique<SceneType>(setup); }};
    }
};

/// The first is the default.
std::vector<SceneEntry> BuiltInScenes();
/// What scene files can make.
std::vector<NodeType> BuiltInNodeTypes();

}  // namespace orrery
