// Ways to build larger shapes than nclgl's primitives.
#pragma once

#include <functional>
#include <span>

#include "nclgl/geometry/Mesh.h"
#include "nclgl/geometry/Transform.h"

namespace orrery::shapes {

/// Things that are each turned this far from the last, as leaves are on a stem, spread out evenly.
inline constexpr float kGoldenDegrees = 137.5f;

/// Adds a placed copy of `part`, keeping its positions, normals and colours only. A part with no
/// colours is white.
void Append(MeshData& mesh, const MeshData& part, const Transform& place = {});

/// Adds a flat triangle, anticlockwise from in front, to a mesh of the kind that Append makes.
void AddTriangle(MeshData& mesh, glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 colour);

/// Adds two such triangles, in white. `isReversed` makes them face the other way.
void AddQuad(MeshData& mesh, glm::vec3 a, glm::vec3 b, glm::vec3 c, glm::vec3 d,
             bool isReversed = false);

/// Adds an open-ended rod between two points, to a mesh of that kind.
void AddRod(MeshData& mesh, glm::vec3 from, glm::vec3 to, float radius, int sides = 4);

/// Joins up an outline of (radius, height) points as primitives::Lathe does, with every edge sharp.
MeshData Turned(std::string name, std::span<const glm::vec2> outline, int sides);

/// A flat ring about the Y axis with a rectangular section. `radius` is to its outer edge.
MeshData Hoop(float radius, float width, float thickness, int sides);

/// A bar of square section that follows a path in the XY plane. Its ends are open.
MeshData Bar(std::span<const glm::vec2> path, float thickness);

/// A sheet in the XY plane that faces +Z, given a convex, anticlockwise outline.
MeshData Sheet(std::span<const glm::vec2> outline);

/// A primitives::Surface whose normals come from the points `reach` cells to either side, so `at`
/// is also asked for points just past the edges.
MeshData Smooth(std::string name, glm::ivec2 cells, float reach,
                const std::function<glm::vec3(glm::vec2 uv)>& at);

/// Gives a faceted mesh UVs, by looking at each triangle along the axis that it faces most. A map
/// repeats every `tileSize` units.
void ProjectUvs(MeshData& mesh, float tileSize);

/// The rotation by that many degrees about an axis.
inline glm::quat Turn(float degrees, glm::vec3 axis = kUp) {
    return glm::angleAxis(glm::radians(degrees), axis);
}

}  // namespace orrery::shapes
