#include "nclgl/scene/Scene.h"

namespace orrery {

void Scene::UpdateScene(double time) {
    // A sum of frame times can fall a rounding error short of the step that it means.
    constexpr double kSlack = 1e-6;
    for (const auto due = static_cast<std::int64_t>(time / kStep + kSlack); steps_ < due;
         ++steps_) {
        time_ = static_cast<double>(steps_) * kStep;
        Simulate();
    }
    time_ = time;
    graph_.Update(time);
}

}  // namespace orrery
