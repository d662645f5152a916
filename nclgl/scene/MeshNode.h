#pragma once

#include "nclgl/geometry/Mesh.h"
#include "nclgl/scene/Deformation.h"
#include "nclgl/scene/Material.h"
#include "nclgl/scene/SceneNode.h"

namespace orrery {

/// A mesh with a material.
class MeshNode : public SceneNode {
public:
    MeshNode(std::string name, MeshPtr mesh, MaterialPtr material);

    const MeshPtr& GetMesh() const { return mesh_; }
    const MaterialPtr& GetMaterial() const { return material_; }
    void SetMesh(MeshPtr mesh);
    void SetMaterial(MaterialPtr material);

    /// Poses a mesh that has joints or morph targets; call it again whenever the pose has changed.
    /// Throws Error if the pose has too few joints.
    void SetDeformation(std::shared_ptr<const Deformation> deformation);
    /// Null if the mesh is drawn as it is stored.
    const Deformation* GetDeformation() const { return deformation_.get(); }

    Bounds LocalBounds() const override { return bounds_; }
    void Submit(DrawList& list) const override;

    /// Multiplies the base colour and the emission. Nodes that differ in tint alone still share
    /// a draw call.
    glm::vec3 tint{1.0f};
    bool castsShadow = true;
    bool onMinimap = true;

private:
    MeshPtr mesh_;
    MaterialPtr material_;
    std::shared_ptr<const Deformation> deformation_;
    Bounds bounds_;
};

/// The world-space bounds of every posed vertex beneath `root`: tighter than WorldBounds, and slow.
Bounds VertexBounds(const SceneNode& root);

}  // namespace orrery
