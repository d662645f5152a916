#include "nclgl/assets/GltfMesh.h"

#include <numeric>

#include <tiny_gltf.h>

#include "nclgl/assets/GltfAccessor.h"

namespace orrery::gltf {
namespace {

template <class Vector>
std::vector<Vector> ReadAttribute(const tinygltf::Model& file, const tinygltf::Primitive& primitive,
                                  const char* name, int fewestComponents = Vector::length()) {
    const auto found = primitive.attributes.find(name);
    if (found == primitive.attributes.end()) return {};
    const std::vector<glm::vec4> values = ReadVectors(file, found->second, fewestComponents);
    return std::vector<Vector>(values.begin(), values.end());
}

std::vector<std::uint32_t> AsTriangles(std::vector<std::uint32_t> order, int mode) {
    if (mode == TINYGLTF_MODE_TRIANGLES) return order;
    std::vector<std::uint32_t> triangles;
    for (std::size_t i = 0; i + 2 < order.size(); ++i) {
        if (mode == TINYGLTF_MODE_TRIANGLE_FAN) {
            triangles.insert(triangles.end(), {order[i + 1], order[i + 2], order[0]});
        } else if (mode == TINYGLTF_MODE_TRIANGLE_STRIP) {
            triangles.insert(triangles.end(),
                             {order[i], order[i + 1 + i % 2], order[i + 2 - i % 2]});
        }
    }
    return triangles;
}

}  // namespace

MeshPtr ReadMesh(const tinygltf::Model& file, const tinygltf::Primitive& primitive,
                 std::string name) {
    MeshData mesh{.name = std::move(name),
                  .positions = ReadAttribute<glm::vec3>(file, primitive, "POSITION"),
                  .normals = ReadAttribute<glm::vec3>(file, primitive, "NORMAL"),
                  .uvs = ReadAttribute<glm::vec2>(file, primitive, "TEXCOORD_0"),
                  .tangents = ReadAttribute<glm::vec4>(file, primitive, "TANGENT"),
                  .colours = ReadAttribute<glm::vec4>(file, primitive, "COLOR_0", 3)};
    std::vector<std::uint32_t> order;
    if (primitive.indices >= 0) {
        order = ReadIndices(file, primitive.indices);
    } else {
        order.resize(mesh.positions.size());
        std::iota(order.begin(), order.end(), 0U);
    }
    mesh.indices = AsTriangles(std::move(order), primitive.mode);
    if (mesh.positions.empty() || mesh.indices.empty()) return nullptr;
    if (mesh.normals.empty()) mesh.Facet();  // As the specification asks.
    return Mesh::Create(std::move(mesh));
}

}  // namespace orrery::gltf
