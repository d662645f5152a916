// Shapes that are maths. Each has normals and UVs, and is centred on the origin unless it says
// otherwise. Pass one to Mesh::Create, after changing it if you like.
#pragma once

#include <functional>
#include <span>

#include "nclgl/geometry/Mesh.h"

namespace orrery::primitives {

struct SurfacePoint {
    glm::vec3 position;
    glm::vec3 normal;
};

/// A grid of cells over the unit square of UVs. Seen from in front, u runs right and v down.
MeshData Surface(std::string name, glm::ivec2 cells,
                 const std::function<SurfacePoint(glm::vec2 uv)>& at);

/// Turns an outline of (radius, height) points, listed from top to bottom, about the Y axis.
/// It is smooth through each point; repeat a point for a sharp edge.
MeshData Lathe(std::string name, std::span<const glm::vec2> outline, int sides = 32);

/// Faces up; `size` is along X and Z.
MeshData Plane(glm::vec2 size);
MeshData Box(glm::vec3 size);
/// Takes an equirectangular map.
MeshData Sphere(float radius, int sides = 48);
MeshData Cylinder(float radius, float height, int sides = 32);
/// Points up.
MeshData Cone(float radius, float height, int sides = 32);
/// Lies flat; `radius` is to the middle of the tube.
MeshData Torus(float radius, float tubeRadius, int sides = 48, int tubeSides = 16);

}  // namespace orrery::primitives
