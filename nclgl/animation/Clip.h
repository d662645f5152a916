#pragma once

#include <string>

#include "nclgl/animation/Pose.h"

namespace orrery {

/// The keys of one property of one node.
struct Channel {
    enum class Property { Position, Rotation, Scale, MorphWeights };
    enum class Interpolation { Step, Linear, Cubic };

    std::size_t node = 0;
    Property property = Property::Position;
    Interpolation interpolation = Interpolation::Linear;
    std::vector<float> times{};  ///< In seconds, and in order.
    /// A value for each time; a rotation is x, y, z, w. With cubic interpolation each key is three
    /// values, as in glTF: the slope coming in, the value, and the slope going out.
    std::vector<float> values{};

    void AddKey(float time, glm::vec3 value);
    void AddKey(float time, glm::quat value);

    /// Throws Error unless its keys are in order, finite, and as wide as `pose` needs.
    void Check(const NodePose& pose) const;
    /// It holds its first and last keys before and after them.
    void Apply(float time, NodePose& pose) const;
};

struct Clip {
    std::string name{};
    std::vector<Channel> channels{};

    float Duration() const;
    /// Changes only what it has channels for.
    void Apply(float time, Pose& pose) const {
        for (const Channel& channel : channels) channel.Apply(time, pose[channel.node]);
    }
};

}  // namespace orrery
