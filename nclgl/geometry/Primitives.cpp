#include "nclgl/geometry/Primitives.h"

#include <array>
#include <cassert>

namespace orrery::primitives {
namespace {

/// Takes a (radius, height) point and its normal `turns` of the way round the Y axis.
SurfacePoint Revolve(glm::vec2 point, glm::vec2 normal, float turns) {
    const float angle = 2.0f * kPi * glm::fract(turns);  // So that the seam closes exactly.
    const glm::vec3 outwards(std::sin(angle), 0.0f, std::cos(angle));
    return {outwards * point.x + kUp * point.y, outwards * normal.x + kUp * normal.y};
}

void Append(MeshData& mesh, const MeshData& part) {
    const auto base = static_cast<std::uint32_t>(mesh.positions.size());
    for (const std::uint32_t index : part.indices) mesh.indices.push_back(base + index);
    mesh.positions.insert(mesh.positions.end(), part.positions.begin(), part.positions.end());
    mesh.normals.insert(mesh.normals.end(), part.normals.begin(), part.normals.end());
    mesh.uvs.insert(mesh.uvs.end(), part.uvs.begin(), part.uvs.end());
}

}  // namespace

MeshData Surface(std::string name, glm::ivec2 cells,
                 const std::function<SurfacePoint(glm::vec2 uv)>& at) {
    assert(cells.x > 0 && cells.y > 0);
    MeshData mesh{.name = std::move(name)};
    const glm::uvec2 count(cells);
    for (unsigned row = 0; row <= count.y; ++row) {
        for (unsigned column = 0; column <= count.x; ++column) {
            const glm::vec2 uv = glm::vec2(column, row) / glm::vec2(count);
            const SurfacePoint point = at(uv);
            mesh.positions.push_back(point.position);
            mesh.normals.push_back(point.normal);
            mesh.uvs.push_back(uv);
        }
    }
    const auto addTriangle = [&mesh](std::uint32_t a, std::uint32_t b, std::uint32_t c) {
        const std::vector<glm::vec3>& p = mesh.positions;
        const bool collapsed = p[a] == p[b] || p[b] == p[c] || p[c] == p[a];  // As at a pole.
        if (!collapsed) mesh.indices.insert(mesh.indices.end(), {a, b, c});
    };
    for (unsigned row = 0; row < count.y; ++row) {
        for (unsigned column = 0; column < count.x; ++column) {
            const std::uint32_t top = row * (count.x + 1) + column;
            const std::uint32_t bottom = top + count.x + 1;
            addTriangle(top, bottom, top + 1);
            addTriangle(top + 1, bottom, bottom + 1);
        }
    }
    return mesh;
}

MeshData Lathe(std::string name, std::span<const glm::vec2> outline, int sides) {
    assert(outline.size() >= 2);
    const std::size_t last = outline.size() - 1;
    return Surface(std::move(name), {sides, last}, [&](glm::vec2 uv) {
        const auto i = static_cast<std::size_t>(std::lround(uv.y * static_cast<float>(last)));
        const glm::vec2 down = outline[std::min(i + 1, last)] - outline[i == 0 ? 0 : i - 1];
        return Revolve(outline[i], {-down.y, down.x}, uv.x);
    });
}

MeshData Plane(glm::vec2 size) {
    return Surface("plane", {1, 1}, [size](glm::vec2 uv) {
        const glm::vec2 point = (uv - 0.5f) * size;
        return SurfacePoint{{point.x, 0.0f, point.y}, kUp};
    });
}

MeshData Box(glm::vec3 size) {
    MeshData box{.name = "box"};
    for (const glm::vec3 normal : {kRight, -kRight, kUp, -kUp, kForward, -kForward}) {
        const glm::vec3 right = NormaliseOr(glm::cross(kUp, normal), kRight);
        const glm::vec3 down = glm::cross(right, normal);
        Append(box, Surface("", {1, 1}, [&](glm::vec2 uv) {
                   const glm::vec3 across = right * (uv.x - 0.5f) + down * (uv.y - 0.5f);
                   return SurfacePoint{(normal * 0.5f + across) * size, normal};
               }));
    }
    return box;
}

MeshData Sphere(float radius, int sides) {
    return Surface("sphere", {sides, sides / 2}, [radius](glm::vec2 uv) {
        const glm::vec2 normal(std::sin(kPi * std::min(uv.y, 1.0f - uv.y)), std::cos(kPi * uv.y));
        return Revolve(normal * radius, normal, uv.x);
    });
}

MeshData Cylinder(float radius, float height, int sides) {
    const glm::vec2 top(radius, height / 2);
    const glm::vec2 bottom(radius, -height / 2);
    const std::array outline{glm::vec2(0.0f, top.y),   top, top, bottom, bottom,
                             glm::vec2(0.0f, bottom.y)};
    return Lathe("cylinder", outline, sides);
}

MeshData Cone(float radius, float height, int sides) {
    const glm::vec2 rim(radius, -height / 2);
    const std::array outline{glm::vec2(0.0f, height / 2), rim, rim, glm::vec2(0.0f, rim.y)};
    return Lathe("cone", outline, sides);
}

MeshData Torus(float radius, float tubeRadius, int sides, int tubeSides) {
    return Surface("torus", {sides, tubeSides}, [=](glm::vec2 uv) {
        const float angle = 2.0f * kPi * glm::fract(uv.y);
        const glm::vec2 normal(std::sin(angle), std::cos(angle));
        return Revolve(glm::vec2(radius, 0.0f) + normal * tubeRadius, normal, uv.x);
    });
}

}  // namespace orrery::primitives
