#pragma once

#include <vector>

#include "nclgl/geometry/Mesh.h"

namespace orrery {

/// How a mesh's joints and morph targets stand just now. The vertex shader applies it; the same
/// sums are here too, for bounds and queries.
struct Deformation {
    /// For each joint, from the mesh as it is stored to the mesh as it is posed.
    std::vector<glm::mat4> joints{};
    std::vector<float> morphWeights{};

    glm::vec3 Position(const Mesh& mesh, std::size_t vertex) const;
    /// Holds every posed vertex, without visiting them. Throws Error if there are too few joints.
    Bounds BoundsOf(const Mesh& mesh) const;

    // What shaders/lib/deform.glsl reads.

    /// The top three rows of each joint's matrix.
    void AppendJoints(std::vector<glm::vec4>& data) const;
    /// (where the joints are, n), and then n of (target, vertex count, weight).
    void AppendHeader(const Mesh& mesh, std::size_t jointsAt, std::vector<glm::vec4>& data) const;
};

}  // namespace orrery
