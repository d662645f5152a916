#include "scenes/universe/Diamond.h"

#include "nclgl/scene/Camera.h"
#include "scenes/nodes/Finishes.h"
#include "scenes/nodes/Orbit.h"
#include "scenes/nodes/Shapes.h"
#include "scenes/universe/Props.h"

namespace orrery::universe {
namespace {

using shapes::Turn;

constexpr float kRadius = 560.0f;

/// A round brilliant, of unit radius at its girdle.
MeshData Brilliant() {
    constexpr float kSector = 45.0f;
    MeshData gem{.name = "brilliant"};
    for (float angle = 0.0f; angle < 360.0f; angle += kSector) {
        for (const float side : {-1.0f, 1.0f}) {
            const auto at = [&](float sectors, float radius, float height) {
                return Turn(angle + side * sectors * kSector) * glm::vec3(0.0f, height, radius);
            };
            const auto facet = [&](glm::vec3 a, glm::vec3 b, glm::vec3 c) {
                shapes::AddTriangle(gem, a, side > 0.0f ? b : c, side > 0.0f ? c : b,
                                    glm::vec3(1.0f));
            };
            const glm::vec3 table = at(0.0f, 0.56f, 0.62f);
            const glm::vec3 tableEdge = at(0.5f, 0.56f * std::cos(kPi / 8.0f), 0.62f);
            const glm::vec3 star = at(0.5f, 0.79f, 0.47f);
            const glm::vec3 girdle = at(0.0f, 1.0f, 0.24f);
            const glm::vec3 girdleEdge = at(0.5f, 1.0f, 0.24f);
            const glm::vec3 pavilion = at(0.5f, 0.42f, -0.44f);
            facet(kUp * 0.62f, table, tableEdge);
            facet(table, star, tableEdge);
            facet(table, girdle, star);
            facet(star, girdle, girdleEdge);
            facet(girdle, pavilion, girdleEdge);
            facet(girdle, kUp * -0.87f, pavilion);
        }
    }
    return gem;
}

}  // namespace

void AddDiamond(SceneNode& orbit) {
    Material diamond = finishes::Diamond();
    diamond.thickness = 1.6f;
    SceneNode& planet = orbit.Add("Diamond");
    planet.Add("axis")
        .SetRotation(Turn(18.0f, kForward) * Turn(38.0f, kRight))
        .SetScale(kRadius)
        .Add<Spin>("day", 48.0f)
        .Add<MeshNode>("gem", Mesh::Create(Brilliant()), Material::Create(std::move(diamond)));
    MakeUnobtrusive(planet);
    planet.Add<CameraNode>("diamond", Camera::LookingAt({1300.0f, 500.0f, 1750.0f},
                                                        {-330.0f, -30.0f, 0.0f}, {.fov = 42.0f}));
}

}  // namespace orrery::universe
