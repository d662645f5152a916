#pragma once

#include "nclgl/scene/Scene.h"

namespace orrery {

/// A grid of boxes, each a node of its own that spins and bobs, seen from the middle. It is laid
/// out as tools/peers/osg_bench.cpp lays it out for OpenSceneGraph.
class SwarmScene : public Scene {
public:
    explicit SwarmScene(const SceneSetup& setup);
};

}  // namespace orrery
