#pragma once

#include "nclgl/scene/SceneNode.h"

namespace orrery {

class CameraNode;
class LightNode;
class SoundNode;

/// A tree of nodes, with flat lists of them that are rebuilt only when its shape changes.
class SceneGraph {
public:
    SceneGraph() { root_.JoinGraph(this); }

    SceneNode& Root() { return root_; }
    const SceneNode& Root() const { return root_; }

    /// Updates, once each and parents first, the nodes that were in the graph when it began and
    /// are still in it when their turn comes.
    void Update(double time);

    /// The lights that are not hidden.
    const std::vector<const LightNode*>& Lights() const;
    /// Likewise.
    const std::vector<const SoundNode*>& Sounds() const;
    const std::vector<const CameraNode*>& Cameras() const;

private:
    friend class SceneNode;

    void Invalidate() { stale_ = true; }
    /// Keeps a removed node alive while an update may still point at it, or be inside it.
    void Retire(std::unique_ptr<SceneNode> node);
    void Refresh() const;
    void List(const SceneNode& parent, bool visible) const;

    SceneNode root_{"root"};
    std::vector<SceneNode*> updating_;
    std::vector<std::unique_ptr<SceneNode>> retired_;

    mutable bool stale_ = true;
    mutable std::vector<SceneNode*> movers_;  // All but those whose Update is known to do nothing.
    mutable std::vector<const LightNode*> lights_;
    mutable std::vector<const SoundNode*> sounds_;
    mutable std::vector<const CameraNode*> cameras_;
};

}  // namespace orrery
