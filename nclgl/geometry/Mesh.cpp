#include "nclgl/geometry/Mesh.h"

#include <algorithm>
#include <numeric>

#include "nclgl/Error.h"

namespace orrery {
namespace {

void Validate(const MeshData& mesh) {
    const std::size_t count = mesh.positions.size();
    for (const std::size_t size :
         {mesh.normals.size(), mesh.uvs.size(), mesh.tangents.size(), mesh.colours.size()}) {
        if (size != 0 && size != count) {
            throw Error("mesh \"{}\" has {} positions but {} of another attribute", mesh.name,
                        count, size);
        }
    }
    if (mesh.indices.size() % 3 != 0) {
        throw Error("mesh \"{}\" has {} indices, which is not three for each triangle", mesh.name,
                    mesh.indices.size());
    }
    for (const std::uint32_t index : mesh.indices) {
        if (index >= count) {
            throw Error("mesh \"{}\" uses vertex {} but has only {}", mesh.name, index, count);
        }
    }
    if (!std::ranges::all_of(mesh.positions, IsFinite<3>)) {
        throw Error("mesh \"{}\" has a position that is not a finite number", mesh.name);
    }
}

void CompleteNormals(MeshData& mesh) {
    mesh.normals.resize(mesh.positions.size(), glm::vec3(0.0f));
    for (glm::vec3& normal : mesh.normals) normal = NormaliseOr(normal, glm::vec3(0.0f));
    if (std::ranges::count(mesh.normals, glm::vec3(0.0f)) == 0) return;

    // The cross product's length weights each triangle by its area.
    std::vector<glm::vec3> sums(mesh.positions.size(), glm::vec3(0.0f));
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const std::uint32_t* corner = &mesh.indices[i];
        const glm::vec3 origin = mesh.positions[corner[0]];
        const glm::vec3 normal =
            glm::cross(mesh.positions[corner[1]] - origin, mesh.positions[corner[2]] - origin);
        for (int k = 0; k < 3; ++k) sums[corner[k]] += normal;
    }
    for (std::size_t i = 0; i < sums.size(); ++i) {
        if (mesh.normals[i] == glm::vec3(0.0f)) mesh.normals[i] = NormaliseOr(sums[i], kUp);
    }
}

void GenerateTangents(MeshData& mesh) {
    std::vector<glm::vec3> alongU(mesh.positions.size(), glm::vec3(0.0f));
    std::vector<glm::vec3> alongV = alongU;
    for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
        const std::uint32_t* corner = &mesh.indices[i];
        const glm::vec3 edge1 = mesh.positions[corner[1]] - mesh.positions[corner[0]];
        const glm::vec3 edge2 = mesh.positions[corner[2]] - mesh.positions[corner[0]];
        const glm::vec2 uv1 = mesh.uvs[corner[1]] - mesh.uvs[corner[0]];
        const glm::vec2 uv2 = mesh.uvs[corner[2]] - mesh.uvs[corner[0]];
        const float side = glm::sign(uv1.x * uv2.y - uv2.x * uv1.y);
        for (int k = 0; k < 3; ++k) {
            alongU[corner[k]] += (edge1 * uv2.y - edge2 * uv1.y) * side;
            alongV[corner[k]] += (edge2 * uv1.x - edge1 * uv2.x) * side;
        }
    }
    mesh.tangents.reserve(alongU.size());
    for (std::size_t i = 0; i < alongU.size(); ++i) {
        const glm::vec3 normal = mesh.normals[i];
        const glm::vec3 anyTangent = NormaliseOr(glm::cross(kUp, normal), kRight);
        const glm::vec3 tangent =
            NormaliseOr(alongU[i] - normal * glm::dot(normal, alongU[i]), anyTangent);
        const bool mirrored = glm::dot(glm::cross(normal, tangent), alongV[i]) > 0.0f;
        mesh.tangents.emplace_back(tangent, mirrored ? -1.0f : 1.0f);
    }
}

template <class T>
void Unshare(std::vector<T>& attribute, const std::vector<std::uint32_t>& indices) {
    if (attribute.empty()) return;
    std::vector<T> corners;
    corners.reserve(indices.size());
    for (const std::uint32_t index : indices) corners.push_back(attribute[index]);
    attribute = std::move(corners);
}

}  // namespace

void MeshData::Facet() {
    Validate(*this);
    Unshare(positions, indices);
    Unshare(uvs, indices);
    Unshare(colours, indices);
    std::iota(indices.begin(), indices.end(), 0U);
    normals.clear();
    tangents.clear();
    CompleteNormals(*this);
}

Mesh::Mesh(MeshData data) : data_(std::move(data)) {
    Validate(data_);
    CompleteNormals(data_);
    if (data_.tangents.empty() && !data_.uvs.empty()) GenerateTangents(data_);
    for (const std::uint32_t index : data_.indices) bounds_.Add(data_.positions[index]);
}

}  // namespace orrery
