#include "scenes/nodes/Shapes.h"

#include <algorithm>
#include <array>

#include "nclgl/geometry/Primitives.h"

namespace orrery::shapes {

void Append(MeshData& mesh, const MeshData& part, const Transform& place) {
    const auto base = static_cast<std::uint32_t>(mesh.positions.size());
    for (const std::uint32_t index : part.indices) mesh.indices.push_back(base + index);
    for (std::size_t i = 0; i < part.positions.size(); ++i) {
        mesh.positions.push_back(place.position +
                                 place.rotation * (part.positions[i] * place.scale));
        mesh.normals.push_back(place.rotation * (part.normals[i] / place.scale));
        mesh.colours.push_back(part.colours.empty() ? glm::vec4(1.0f) : part.colours[i]);
    }
}

void AddTriangle(MeshData& mesh, glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 colour) {
    for (const glm::vec3 corner : {a, b, c}) {
        mesh.indices.push_back(static_cast<std::uint32_t>(mesh.positions.size()));
        mesh.positions.push_back(corner);
        mesh.normals.push_back(NormaliseOr(glm::cross(b - a, c - a), kUp));
        mesh.colours.emplace_back(colour, 1.0f);
    }
}

void AddQuad(MeshData& mesh, glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d, bool isReversed) {
    if (isReversed) std::swap(b, d);
    AddTriangle(mesh, a, b, c, glm::vec3(1.0f));
    AddTriangle(mesh, a, c, d, glm::vec3(1.0f));
}

void AddRod(MeshData& mesh, glm::vec3 from, glm::vec3 to, float radius, int sides) {
    const std::array<glm::vec2, 2> outline{{{radius, glm::distance(from, to)}, {radius, 0.0f}}};
    Append(mesh, primitives::Lathe("", outline, sides),
           {from, Facing(to - from) * Turn(-90.0f, kRight)});
}

MeshData Turned(std::string name, std::span<const glm::vec2> outline, int sides) {
    MeshData mesh{.name = std::move(name)};
    for (std::size_t i = 0; i + 1 < outline.size(); ++i) {
        Append(mesh, primitives::Lathe("", outline.subspan(i, 2), sides));
    }
    return mesh;
}

MeshData Hoop(float radius, float width, float thickness, int sides) {
    const float inner = radius - width;
    const float top = thickness / 2.0f;
    const std::array<glm::vec2, 5> section{
        {{inner, top}, {radius, top}, {radius, -top}, {inner, -top}, {inner, top}}};
    return Turned("hoop", section, sides);
}

MeshData Bar(std::span<const glm::vec2> path, float thickness) {
    const std::size_t last = path.size() - 1;
    MeshData bar{.name = "bar"};
    for (const glm::vec2 side : {glm::vec2(1, 0), {0, 1}, {-1, 0}, {0, -1}}) {
        const auto at = [&](glm::vec2 uv) {
            const auto i = static_cast<std::size_t>(std::lround(uv.y * static_cast<float>(last)));
            const glm::vec3 along(
                glm::normalize(path[std::min(i + 1, last)] - path[i == 0 ? 0 : i - 1]), 0.0f);
            const glm::vec3 normal(-along.y * side.x, along.x * side.x, side.y);
            const glm::vec3 offset = normal * 0.5f + glm::cross(normal, along) * (uv.x - 0.5f);
            return primitives::SurfacePoint{glm::vec3(path[i], 0.0f) + offset * thickness, normal};
        };
        Append(bar, primitives::Surface("", {1, last}, at));
    }
    return bar;
}

MeshData Sheet(std::span<const glm::vec2> outline) {
    MeshData sheet{.name = "sheet"};
    for (std::size_t i = 2; i < outline.size(); ++i) {
        AddTriangle(sheet, {outline[0], 0.0f}, {outline[i - 1], 0.0f}, {outline[i], 0.0f},
                    glm::vec3(1.0f));
    }
    return sheet;
}

MeshData Smooth(std::string name, glm::ivec2 cells, float reach,
                const std::function<glm::vec3(glm::vec2 uv)>& at) {
    const glm::vec2 step = reach / glm::vec2(cells);
    return primitives::Surface(std::move(name), cells, [&](glm::vec2 uv) {
        const glm::vec3 point = at(uv);
        const glm::vec3 right = at(uv + glm::vec2(step.x, 0.0f)) - at(uv - glm::vec2(step.x, 0.0f));
        const glm::vec3 down = at(uv + glm::vec2(0.0f, step.y)) - at(uv - glm::vec2(0.0f, step.y));
        return primitives::SurfacePoint{point, NormaliseOr(glm::cross(down, right), kUp)};
    });
}

void ProjectUvs(MeshData& mesh, float tileSize) {
    mesh.uvs.resize(mesh.positions.size());
    for (std::size_t first = 0; first < mesh.positions.size(); first += 3) {
        const glm::vec3 facing = glm::abs(mesh.normals[first]);
        const bool isLevel = facing.y > std::max(facing.x, facing.z);
        for (std::size_t i = first; i < first + 3; ++i) {
            const glm::vec3 point = mesh.positions[i] / tileSize;
            mesh.uvs[i] = isLevel ? glm::vec2(point.x, point.z)
                                  : glm::vec2(facing.x > facing.z ? point.z : point.x, -point.y);
        }
    }
}

}  // namespace orrery::shapes
