#include "scenes/universe/Camp.h"

#include "scenes/nodes/Driver.h"
#include "scenes/nodes/Emitters.h"
#include "scenes/nodes/Orbit.h"
#include "scenes/universe/Layout.h"
#include "scenes/universe/Props.h"

namespace orrery::universe {
namespace {

void AddFlames(SceneNode& fire) {
    Particles flames = emitters::Fire();
    flames.count = 90;
    flames.size = {0.72f, 0.14f};
    flames.extent = glm::vec3(0.3f);
    fire.Add<ParticleNode>("flames", flames).SetPosition(kUp * 0.3f);

    Particles smoke = emitters::Smoke();
    smoke.count = 20;
    smoke.lifetime = 4.5f;
    smoke.size = {0.45f, 1.7f};
    smoke.colours = {
        glm::vec4(0.2f, 0.2f, 0.2f, 0.0f), {0.5f, 0.5f, 0.5f, 0.22f}, {0.6f, 0.6f, 0.6f, 0.0f}};
    fire.Add<ParticleNode>("smoke", smoke).SetPosition(kUp * 1.2f);

    // Light enough to ride the hot air, unlike those struck from metal.
    Particles sparks = emitters::Sparks();
    sparks.count = 36;
    sparks.extent = glm::vec3(0.25f);
    sparks.velocity = kUp * 1.6f;
    sparks.scatter = 0.7f;
    sparks.gravity = {0.2f, 0.4f, 0.0f};
    sparks.turbulence = 0.2f;
    sparks.lifetime = 2.4f;
    fire.Add<ParticleNode>("sparks", sparks).SetPosition(kUp * 0.5f);
    MakeUnobtrusive(fire);
}

}  // namespace

void AddCamp(Terrain& valley, const Materials& materials) {
    SceneNode& camp = valley.Add("Camp").SetPosition(valley.Ground(kCamp));
    MakeUnobtrusive(LoadProp("camp.obj", materials).AddTo(camp));
    MeshNode& large = PartOf(camp, "paint");
    large.castsShadow = large.onMinimap = true;
    Material& embers = *PartOf(camp, "embers").GetMaterial();

    camp.Add<LightNode>("Tent light", Light::Point({1.0f, 0.65f, 0.3f}, 7.0f, 2.6f))
        .SetPosition({-2.7f, 1.1f, -3.0f});

    SceneNode& fire = camp.Add("Campfire");
    AddFlames(fire);
    auto& glow = fire.Add<LightNode>("Firelight", Light::Point({1.0f, 0.42f, 0.12f}, 0.0f, 9.0f));
    fire.Add<Driver>("flicker", [&glow, &embers, red = embers.emission](double time) {
        const auto wave = [time](float period) { return std::sin(AngleAt(time, period)); };
        const float flicker =
            1.0f + 0.12f * wave(0.73f) + 0.09f * wave(0.31f) + 0.05f * wave(0.17f);
        glow.light.intensity = 20.0f * flicker;
        glow.SetPosition({0.06f * wave(0.53f), 0.8f, 0.06f * wave(0.41f)});
        embers.emission = 3.0f * flicker * red;
    });
}

}  // namespace orrery::universe
