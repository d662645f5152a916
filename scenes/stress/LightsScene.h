#pragma once

#include "nclgl/scene/Scene.h"

namespace orrery {

/// A round court of columns, with `count` lights circling through it. Their range shrinks as their
/// number grows, so that about as many reach each point, and the picture stays as bright.
class LightsScene : public Scene {
public:
    explicit LightsScene(const SceneSetup& setup);

    Bounds AreaOfInterest() const override;

private:
    void AddCourt();
    void AddLights(int count, std::uint64_t seed);
};

}  // namespace orrery
