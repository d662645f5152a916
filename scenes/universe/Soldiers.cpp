#include "scenes/universe/Soldiers.h"

#include <array>

#include <fmt/format.h>

#include "scenes/nodes/Orbit.h"
#include "scenes/nodes/Shapes.h"
#include "scenes/universe/Layout.h"
#include "scenes/universe/Props.h"

namespace orrery::universe {
namespace {

using shapes::Turn;

/// How far one turn of the clip carries him, as in tools/art/soldier.py.
constexpr float kStride = 1.3f;

struct Beat {
    float radius;
    float rate;
    float start;  ///< Degrees anticlockwise from +Z.
    bool clockwise;
};

/// No two share a lane, since one would catch the other up.
constexpr std::array<Beat, 4> kBeats{{{11.3f, 1.0f, -8.0f, false},
                                      {10.5f, 1.12f, -34.0f, false},
                                      {9.7f, 0.85f, 40.0f, true},
                                      {8.9f, 0.93f, -12.0f, false}}};

/// He faces along his own +Z, at just the speed at which his feet move back.
SceneNode& AddSoldier(SceneNode& parade, const Model& model, const Beat& beat, std::string name) {
    const float speed = kStride * beat.rate / model.clips.front().Duration();
    const float sense = beat.clockwise ? -1.0f : 1.0f;
    SceneNode& soldier = parade.Add<Spin>("beat", sense * 2.0f * kPi * beat.radius / speed)
                             .Add(std::move(name))
                             .SetTransform({Turn(beat.start) * -kForward * beat.radius,
                                            Turn(beat.start + sense * 90.0f)});
    ModelNode& body = model.AddTo(soldier);
    body.animator.Play({.clip = &body.FindClip("soldier"),
                        .rate = beat.rate,
                        .phase = glm::fract(0.3f * beat.radius + 0.65f)});
    KeepOffMinimap(body);

    // A .mat file has no way to say how glossy a material is.
    PartOf(body, "cloth").GetMaterial()->roughness = 0.95f;
    PartOf(body, "leather").GetMaterial()->roughness = 0.42f;
    for (const char* small : {"skin", "metal"}) PartOf(body, small).castsShadow = false;
    PartOf(body, "metal").GetMaterial()->roughness = 0.35f;
    return soldier;
}

}  // namespace

void AddSoldiers(Terrain& valley, const Materials& materials) {
    SceneNode& parade = valley.Add("Parade").SetPosition(valley.Ground(kArmillary) + kUp * 0.1f);
    MakeUnobtrusive(LoadProp("parade.obj", materials).AddTo(parade));
    PartOf(parade, "paving").onMinimap = true;
    PartOf(parade, "lamp").GetMaterial()->emission *= 6.0f;
    for (float angle = 9.0f; angle < 360.0f; angle += 45.0f) {
        parade.Add<LightNode>("Bollard light", Light::Point({1.0f, 0.6f, 0.26f}, 6.0f, 4.5f))
            .SetPosition(Turn(angle) * glm::vec3(0.0f, 0.9f, 12.25f));
    }

    const Model model = LoadProp("soldier.msh", materials);
    for (std::size_t i = 0; i < kBeats.size(); ++i) {
        SceneNode& soldier = AddSoldier(parade, model, kBeats[i], fmt::format("Soldier {}", i + 1));
        if (i > 0) continue;
        soldier.Add<CameraNode>("soldiers", Camera::LookingAt({-2.6f, 1.3f, 3.0f},
                                                              {0.3f, 1.3f, -0.2f}, {.fov = 44.0f}));
    }
}

}  // namespace orrery::universe
