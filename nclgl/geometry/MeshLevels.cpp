#include <algorithm>

#include <meshoptimizer.h>

#include "nclgl/geometry/Mesh.h"

namespace orrery {

// The part of Mesh that simplifies it.

namespace {

constexpr std::size_t kFewestTriangles = 96;
/// More would hold up the first picture by over half a second.
constexpr std::size_t kMostTriangles = 300'000;

using Indices = std::vector<std::uint32_t>;

float MedianEdge(const MeshData& mesh, const Indices& indices) {
    std::vector<float> edges;
    for (std::size_t i = 0; i < indices.size(); i += 3)
        edges.push_back(glm::distance(mesh.positions[indices[i]], mesh.positions[indices[i + 1]]));
    const auto middle = edges.begin() + std::ssize(edges) / 2;
    std::ranges::nth_element(edges, middle);
    return *middle;
}

/// A hard edge is a seam between vertices that share a place, and a seam cannot be simplified. So
/// such twins are treated as one, and each corner then takes the twin that faces its triangle's
/// way.
class Twins {
public:
    explicit Twins(const MeshData& mesh)
        : mesh_(mesh), welded_(mesh.indices), twins_(mesh.positions.size()) {
        // A seam in UVs has to stay, or the maps would be smeared across it.
        if (std::ranges::any_of(mesh.uvs, [&mesh](glm::vec2 uv) { return uv != mesh.uvs.front(); }))
            return;
        meshopt_generateShadowIndexBuffer(welded_.data(), mesh.indices.data(), mesh.indices.size(),
                                          mesh.positions.data(), mesh.positions.size(),
                                          sizeof(glm::vec3), sizeof(glm::vec3));
        for (std::size_t i = 0; i < welded_.size(); ++i) {
            if (welded_[i] != mesh.indices[i]) twins_[welded_[i]].push_back(mesh.indices[i]);
        }
    }

    const Indices& Welded() const { return welded_; }

    Indices Unweld(const Indices& welded) const {
        Indices indices = welded;
        for (std::size_t i = 0; i < indices.size(); ++i) {
            const auto corner = [&](std::size_t which) {
                return mesh_.positions[welded[i - i % 3 + which]];
            };
            const glm::vec3 facing = glm::cross(corner(1) - corner(0), corner(2) - corner(0));
            for (const std::uint32_t twin : twins_[welded[i]]) {
                if (glm::dot(mesh_.normals[twin] - mesh_.normals[indices[i]], facing) > 0.0f)
                    indices[i] = twin;
            }
        }
        return indices;
    }

private:
    const MeshData& mesh_;
    Indices welded_;
    std::vector<Indices> twins_;
};

/// Keeps only the vertices that `indices` use, in the order in which they do.
MeshPtr Compacted(const MeshData& mesh, Indices indices) {
    const std::size_t count = mesh.positions.size();
    meshopt_optimizeVertexCache(indices.data(), indices.data(), indices.size(), count);
    Indices places(count);
    const std::size_t kept =
        meshopt_optimizeVertexFetchRemap(places.data(), indices.data(), indices.size(), count);
    for (std::uint32_t& index : indices) index = places[index];
    const auto moved = [&]<class T>(const std::vector<T>& values) {
        std::vector<T> result(values.empty() ? 0 : kept);
        if (!values.empty())
            meshopt_remapVertexBuffer(result.data(), values.data(), count, sizeof(T),
                                      places.data());
        return result;
    };
    return Mesh::Create({.name = mesh.name,
                         .positions = moved(mesh.positions),
                         .normals = moved(mesh.normals),
                         .uvs = moved(mesh.uvs),
                         .tangents = moved(mesh.tangents),
                         .colours = moved(mesh.colours),
                         .indices = std::move(indices),
                         .secondUvs = moved(mesh.secondUvs)});
}

}  // namespace

const std::vector<MeshLevel>& Mesh::Levels() const {
    if (levels_) return *levels_;
    std::vector<MeshLevel>& levels = levels_.emplace();
    if (TriangleCount() < kFewestTriangles || TriangleCount() > kMostTriangles) return levels;

    const float* const positions = &data_.positions.front().x;
    const float scale = meshopt_simplifyScale(positions, data_.positions.size(), sizeof(glm::vec3));
    const Twins twins(data_);
    Indices finer = twins.Welded();
    float shapeError = 0.0f;
    float lookError = 0.0f;
    while (finer.size() / 3 >= kFewestTriangles / 3) {
        Indices coarser(finer.size());
        float error = 0.0f;
        coarser.resize(meshopt_simplify(coarser.data(), finer.data(), finer.size(), positions,
                                        data_.positions.size(), sizeof(glm::vec3), finer.size() / 3,
                                        0.1f, 0, &error));
        if (coarser.empty() || 4 * coarser.size() > 3 * finer.size()) break;
        shapeError += error * scale;
        lookError = std::max({lookError, shapeError, 0.3f * MedianEdge(data_, finer)});
        levels.push_back({Compacted(data_, twins.Unweld(coarser)), shapeError, lookError});
        finer = std::move(coarser);
    }
    return levels;
}

}  // namespace orrery
