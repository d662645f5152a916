#pragma once

#include "nclgl/scene/Scene.h"

namespace orrery {

/// A causeway of stone columns, with `count` lights circling over it. Their range shrinks as their
/// number grows, so that about as many reach each point, and the picture stays as bright.
class LightsScene : public Scene {
public:
    explicit LightsScene(const SceneSetup& setup);

private:
    void AddCauseway();
    void AddFireflies(int count, std::uint64_t seed);
};

}  // namespace orrery
