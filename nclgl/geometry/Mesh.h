#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <vector>

#include "nclgl/Serial.h"
#include "nclgl/geometry/Bounds.h"

namespace orrery {

/// Triangles under construction. Each attribute is empty or has one entry for each position.
struct MeshData {
    std::string name{};
    std::vector<glm::vec3> positions{};
    std::vector<glm::vec3> normals{};
    std::vector<glm::vec2> uvs{};  ///< (0, 0) is an image's top left corner, as in glTF.
    /// Along increasing u. `cross(normal, tangent) * w` points up the image.
    std::vector<glm::vec4> tangents{};
    std::vector<glm::vec4> colours{};  ///< Linear; they multiply the base colour.
    std::vector<std::uint32_t>
        indices{};  ///< Three for each triangle, anticlockwise from in front.

    /// Gives each triangle its own vertices and the normal of its plane.
    void Facet();
};

class Mesh;
using MeshPtr = std::shared_ptr<const Mesh>;

/// Finished, immutable triangles. Nodes that share a mesh and a material are drawn as instances.
class Mesh {
public:
    /// Smooth normals are generated where they are missing or zero, and tangents from the UVs.
    /// Throws Error if the data contradicts itself or a position is not finite.
    explicit Mesh(MeshData data);
    static MeshPtr Create(MeshData data) { return std::make_shared<const Mesh>(std::move(data)); }

    const MeshData& Data() const { return data_; }
    const Bounds& LocalBounds() const { return bounds_; }
    std::size_t TriangleCount() const { return data_.indices.size() / 3; }
    std::uint32_t SortKey() const { return serial_.Value(); }

private:
    MeshData data_;
    Bounds bounds_;
    Serial serial_;
};

}  // namespace orrery
