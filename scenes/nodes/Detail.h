#pragma once

#include "nclgl/scene/DrawList.h"

namespace orrery {

/// Its children are drawn only from near enough that something `error` metres across would show.
/// From further off it draws its own mesh in their place.
class Detail : public MeshNode {
public:
    Detail(std::string name, float error, MeshPtr coarse, MaterialPtr material)
        : MeshNode(std::move(name), std::move(coarse), std::move(material)), error_(error) {}

    bool IsGeometry() const override { return false; }
    bool StandsInForChildren(const DrawList& list) const override {
        return list.Tolerates(error_, WorldBounds());
    }
    void Submit(DrawList& list) const override {
        if (StandsInForChildren(list)) list.Add(*this);
    }

protected:
    float LocalError() const { return error_; }

private:
    float error_;
};

/// A Detail that leaves nothing in its children's place.
class CloseUp : public SceneNode {
public:
    CloseUp(std::string name, float error) : SceneNode(std::move(name)), error_(error) {}

    bool StandsInForChildren(const DrawList& list) const override {
        return list.Tolerates(error_, WorldBounds());
    }

private:
    float error_;
};

}  // namespace orrery
