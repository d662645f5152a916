#pragma once

#include <functional>
#include <memory>

#include "scenes/Registry.h"

namespace orrery {

class CustomPass;
struct PassContext;

/// The whole `orrery` program as a library. Register a scene or a pass of your own and call Run,
/// and it gets the window and every command.
class App {
public:
    using PassFactory = std::function<std::unique_ptr<CustomPass>(PassContext&)>;

    /// The scene added last is the default, and hides a built-in one of the same name.
    template <class SceneType>
    App& AddScene(const std::string& name, std::string description) {
        std::erase_if(scenes_, [&name](const SceneEntry& entry) { return entry.name == name; });
        scenes_.insert(scenes_.begin(), SceneEntry::Of<SceneType>(name, std::move(description)));
        return *this;
    }

    template <class PassType>
    App& AddPass() {
        passes_.emplace_back(
            [](PassContext& context) { return std::make_unique<PassType>(context); });
        return *this;
    }

    /// Lets scene files make a node of your own. It hides a built-in type of the same name.
    App& AddNodeType(NodeType type) {
        std::erase_if(nodeTypes_,
                      [&type](const NodeType& other) { return other.name == type.name; });
        nodeTypes_.push_back(std::move(type));
        return *this;
    }

    /// Returns the exit status: 0 done, 1 bad input or a failed run, 2 wrong usage.
    int Run(int argc, const char* const* argv) const;

    const std::vector<SceneEntry>& Scenes() const { return scenes_; }
    const std::vector<PassFactory>& Passes() const { return passes_; }
    const std::vector<NodeType>& NodeTypes() const { return nodeTypes_; }

private:
    std::vector<SceneEntry> scenes_ = BuiltInScenes();
    std::vector<PassFactory> passes_;
    std::vector<NodeType> nodeTypes_ = BuiltInNodeTypes();
};

}  // namespace orrery
