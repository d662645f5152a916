#include "nclgl/scene/SceneGraph.h"

#include "nclgl/Prefetch.h"
#include "nclgl/scene/Camera.h"
#include "nclgl/scene/Light.h"
#include "nclgl/scene/MeshNode.h"
#include "nclgl/scene/SoundNode.h"

namespace orrery {

void SceneGraph::Update(double time) {
    // Walking a copy leaves the nodes free to change the tree.
    Refresh();
    updating_ = movers_;
    bool someAreStill = false;
    for (std::size_t i = 0; i < updating_.size(); ++i) {
        if (i + kPrefetchAhead < updating_.size())
            Prefetch(updating_[i + kPrefetchAhead], sizeof(MeshNode));
        SceneNode* const node = updating_[i];
        if (node->graph_ != this) continue;
        node->Update(time);
        someAreStill |= node->isStill_;
        node->MeasureEarly();
    }
    if (someAreStill && !stale_)
        std::erase_if(movers_, [](const SceneNode* node) { return node->isStill_; });
    updating_.clear();
    retired_.clear();
}

const std::vector<const LightNode*>& SceneGraph::Lights() const {
    Refresh();
    return lights_;
}

const std::vector<const SoundNode*>& SceneGraph::Sounds() const {
    Refresh();
    return sounds_;
}

const std::vector<const CameraNode*>& SceneGraph::Cameras() const {
    Refresh();
    return cameras_;
}

void SceneGraph::Retire(std::unique_ptr<SceneNode> node) {
    if (!updating_.empty()) retired_.push_back(std::move(node));
}

void SceneGraph::Refresh() const {
    if (!stale_) return;
    movers_.clear();
    lights_.clear();
    sounds_.clear();
    cameras_.clear();
    List(root_, root_.IsVisible());
    stale_ = false;
}

void SceneGraph::List(const SceneNode& parent, bool visible) const {
    for (const auto& child : parent.Children()) {
        const bool shown = visible && child->IsVisible();
        if (!child->isStill_) movers_.push_back(child.get());
        if (const auto* light = dynamic_cast<const LightNode*>(child.get()); light && shown) {
            lights_.push_back(light);
        }
        if (const auto* sound = dynamic_cast<const SoundNode*>(child.get()); sound && shown) {
            sounds_.push_back(sound);
        }
        if (const auto* camera = dynamic_cast<const CameraNode*>(child.get())) {
            cameras_.push_back(camera);
        }
        List(*child, shown);
    }
}

}  // namespace orrery
