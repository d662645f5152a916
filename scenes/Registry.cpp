#include "scenes/Registry.h"

#include "scenes/stress/LightsScene.h"
#include "scenes/universe/UniverseScene.h"

namespace orrery {

std::vector<SceneEntry> BuiltInScenes() {
    return {
        SceneEntry::Of<UniverseScene>("universe", "A sun and its planets, over a lamplit valley"),
        SceneEntry::Of<LightsScene>("lights",
                                    "A stress test: a causeway swarming with moving lights"),
    };
}

std::vector<NodeType> BuiltInNodeTypes() {
    std::vector<NodeType> all;
    for (const auto& some : {StagingNodeTypes(),
                             ShapeNodeTypes(),
                             WorldNodeTypes(),
                             GroundNodeTypes(),
                             {ParticlesNodeType()}}) {
        all.insert(all.end(), some.begin(), some.end());
    }
    return all;
}

}  // namespace orrery
