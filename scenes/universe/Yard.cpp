#include "scenes/universe/Yard.h"

#include <array>

#include "scenes/nodes/Driver.h"
#include "scenes/nodes/Orbit.h"
#include "scenes/nodes/Shapes.h"
#include "scenes/universe/Layout.h"
#include "scenes/universe/Props.h"

namespace orrery::universe {
namespace {

using shapes::Turn;

// These agree with tools/art/yard.py.
constexpr float kHookHeight = 2.75f;
constexpr float kFlameDrop = 0.47f;

struct Bird {
    glm::vec2 place;
    float heading;
    float size;
    float rate;
    glm::vec3 tint{1.0f};
};

constexpr glm::vec3 kRusset{0.62f, 0.25f, 0.1f};
constexpr glm::vec3 kChick{1.0f, 0.85f, 0.25f};
constexpr Bird kCockerel{{-0.9f, 0.7f}, 65.0f, 1.45f, 0.7f};
constexpr std::array<Bird, 8> kHens{{{{0.55f, 1.75f}, -75.0f, 1.25f, 1.0f},
                                     {{1.75f, 0.5f}, -50.0f, 1.2f, 1.25f, kRusset},
                                     {{-1.9f, 1.5f}, 110.0f, 1.15f, 0.85f, {0.9f, 0.6f, 0.28f}},
                                     {{0.6f, -1.2f}, 70.0f, 1.2f, 1.12f},
                                     {{-2.3f, -0.2f}, 20.0f, 1.2f, 0.93f, kRusset},
                                     {{-0.15f, 2.05f}, 60.0f, 0.42f, 1.7f, kChick},
                                     {{0.2f, 2.35f}, -120.0f, 0.38f, 1.9f, kChick},
                                     {{1.1f, 2.2f}, -60.0f, 0.4f, 1.55f, kChick}}};

void AddBird(SceneNode& flock, const Model& model, const Bird& bird) {
    ModelNode& node = model.AddTo(flock);
    node.SetTransform(
        {{bird.place.x, 0.0f, bird.place.y}, Turn(bird.heading), glm::vec3(bird.size)});
    node.animator.Play({.clip = &node.FindClip("peck"),
                        .rate = bird.rate,
                        .phase = glm::fract(7.2f * bird.rate + 0.6f)});
    PartOf(node, "paint").tint = bird.tint;
}

void AddLantern(SceneNode& yard, const Materials& materials, Setting<bool> lit) {
    SceneNode& hook = yard.Add("hook").SetPosition(kUp * kHookHeight);
    // The light is inside the lantern, whose own shadow would put most of it out.
    MakeUnobtrusive(LoadProp("lantern.obj", materials).AddTo(hook));
    Material& panes = *PartOf(hook, "panes").GetMaterial();

    auto& flame = hook.Add<LightNode>("Lantern", Light::Point({1.0f, 0.6f, 0.26f}, 34.0f, 8.0f));
    flame.SetPosition(kUp * -kFlameDrop);
    flame.light.castsShadow = true;
    hook.Add<Driver>("swing",
                     [&hook, &flame, &panes, lit, glow = 7.0f * panes.emission](double time) {
                         hook.SetRotation(Turn(20.0f * std::sin(AngleAt(time, 2.1f)), kForward) *
                                          Turn(11.0f * std::sin(AngleAt(time, 2.35f)), kRight));
                         flame.SetVisible(*lit);
                         panes.emission = *lit ? glow : glm::vec3(0.0f);
                     });
}

}  // namespace

void AddYard(Terrain& valley, const Materials& materials, const Switches& switches) {
    SceneNode& yard = valley.Add("Yard").SetPosition(valley.Ground(kYard));
    LoadProp("yard.obj", materials).AddTo(yard);
    AddLantern(yard, materials, switches.lantern);

    SceneNode& flock = yard.Add("Chickens");
    AddBird(flock, LoadProp("cockerel.glb", materials), kCockerel);
    const Model hen = LoadProp("hen.glb", materials);
    for (const Bird& bird : kHens) AddBird(flock, hen, bird);
    KeepOffMinimap(flock);
}

}  // namespace orrery::universe
