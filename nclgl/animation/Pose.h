#pragma once

#include <vector>

#include "nclgl/geometry/Transform.h"

namespace orrery {

/// How one node of a model stands.
struct NodePose {
    Transform transform{};
    std::vector<float> morphWeights{};
};

/// One for each of a model's nodes.
using Pose = std::vector<NodePose>;

/// Moves `pose` part of the way to `other`, turning each joint the short way round.
void Blend(Pose& pose, const Pose& other, float share);

}  // namespace orrery
