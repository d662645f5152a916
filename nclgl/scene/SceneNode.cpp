#include "nclgl/scene/SceneNode.h"

#include <algorithm>
#include <cassert>

#include "nclgl/Error.h"
#include "nclgl/scene/SceneGraph.h"

namespace orrery {

SceneNode& SceneNode::AddChild(std::unique_ptr<SceneNode> child) {
    assert(child && !child->parent_);
    child->parent_ = this;
    child->JoinGraph(graph_);
    child->InvalidateWorld();
    InvalidateBounds();
    return *children_.emplace_back(std::move(child));
}

void SceneNode::Reparent(SceneNode& parent, Keep keep) {
    if (!parent_) throw Error("\"{}\" has no parent to be taken from", name_);
    for (const SceneNode* above = &parent; above; above = above->parent_) {
        if (above == this) throw Error("\"{}\" cannot be moved beneath itself", name_);
    }
    if (keep == Keep::WorldTransform) {
        if (glm::determinant(parent.WorldTransform()) == 0.0f) {
            throw Error("\"{}\" cannot keep its place beneath \"{}\", which is scaled to nothing",
                        name_, parent.name_);
        }
        SetMatrix(glm::inverse(parent.WorldTransform()) * WorldTransform());
    }
    parent.AddChild(Detach());
}

void SceneNode::Remove() {
    if (!parent_) return;  // A root, or already removed in this update.
    SceneGraph* const graph = graph_;
    std::unique_ptr<SceneNode> self = Detach();
    if (graph) graph->Retire(std::move(self));
}

std::unique_ptr<SceneNode> SceneNode::Detach() {
    auto& siblings = parent_->children_;
    const auto place = std::ranges::find(siblings, this, &std::unique_ptr<SceneNode>::get);
    std::unique_ptr<SceneNode> self = std::move(*place);
    siblings.erase(place);
    parent_->InvalidateBounds();
    parent_ = nullptr;
    JoinGraph(nullptr);
    return self;
}

void SceneNode::JoinGraph(SceneGraph* graph) {
    if (graph_) graph_->Invalidate();
    graph_ = graph;
    if (graph_) graph_->Invalidate();
    for (const auto& child : children_) child->JoinGraph(graph);
}

SceneNode* SceneNode::Find(std::string_view name) {
    if (name_ == name) return this;
    for (const auto& child : children_) {
        if (SceneNode* found = child->Find(name)) return found;
    }
    return nullptr;
}

SceneNode& SceneNode::SetTransform(const Transform& transform) {
    local_ = transform;
    parentFromLocal_ = local_.Matrix();
    InvalidateWorld();
    if (parent_) parent_->InvalidateBounds();
    return *this;
}

SceneNode& SceneNode::SetPosition(glm::vec3 position) {
    return SetTransform({position, local_.rotation, local_.scale});
}

SceneNode& SceneNode::SetRotation(glm::quat rotation) {
    return SetTransform({local_.position, rotation, local_.scale});
}

SceneNode& SceneNode::SetScale(glm::vec3 scale) {
    return SetTransform({local_.position, local_.rotation, scale});
}

SceneNode& SceneNode::SetMatrix(const glm::mat4& parentFromLocal) {
    SetTransform(Transform::FromMatrix(parentFromLocal));
    parentFromLocal_ = parentFromLocal;
    return *this;
}

const glm::mat4& SceneNode::WorldTransform() const {
    if (worldStale_) {
        worldFromLocal_ = parent_ ? parent_->WorldTransform() * parentFromLocal_ : parentFromLocal_;
        worldStale_ = false;
    }
    return worldFromLocal_;
}

const Bounds& SceneNode::WorldBounds() const {
    if (boundsStale_) {
        worldBounds_ = LocalBounds().Transformed(WorldTransform());
        branchCullable_ = cullable_;
        for (const auto& child : children_) {
            const Bounds& bounds = child->WorldBounds();
            if (!child->visible_) continue;
            worldBounds_.Add(bounds);
            branchCullable_ = branchCullable_ && child->branchCullable_;
        }
        boundsStale_ = false;
    }
    return worldBounds_;
}

SceneNode& SceneNode::SetVisible(bool visible) {
    if (visible == visible_) return *this;
    visible_ = visible;
    InvalidateBounds();
    if (graph_) graph_->Invalidate();
    return *this;
}

SceneNode& SceneNode::SetCullable(bool cullable) {
    cullable_ = cullable;
    InvalidateBounds();
    return *this;
}

bool SceneNode::IsBranchCullable() const {
    WorldBounds();
    return branchCullable_;
}

void SceneNode::InvalidateWorld() {
    if (worldStale_) return;
    worldStale_ = boundsStale_ = true;
    for (const auto& child : children_) child->InvalidateWorld();
}

void SceneNode::InvalidateBounds() {
    for (SceneNode* node = this; node && !node->boundsStale_; node = node->parent_) {
        node->boundsStale_ = true;
    }
}

}  // namespace orrery
