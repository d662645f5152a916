#pragma once

#include <functional>

#include "nclgl/scene/SceneNode.h"

namespace orrery {

/// Calls a function at each update, for a movement or a switch too small to deserve a class. As
/// with SceneNode::Update, it should depend on the time and the settings alone.
class Driver : public SceneNode {
public:
    Driver(std::string name, std::function<void(double time)> drive)
        : SceneNode(std::move(name)), drive_(std::move(drive)) {}

    void Update(double time) override { drive_(time); }

private:
    std::function<void(double)> drive_;
};

}  // namespace orrery
