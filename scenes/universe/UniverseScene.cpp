#include "scenes/universe/UniverseScene.h"

#include "nclgl/scene/Camera.h"
#include "scenes/universe/Armillary.h"
#include "scenes/universe/Crystals.h"
#include "scenes/universe/Layout.h"
#include "scenes/universe/Plants.h"
#include "scenes/universe/Saucer.h"
#include "scenes/universe/Sky.h"
#include "scenes/universe/SolarSystem.h"
#include "scenes/universe/Stones.h"
#include "scenes/universe/Valley.h"
#include "scenes/universe/Windows.h"

namespace orrery {

using namespace universe;

UniverseScene::UniverseScene(const SceneSetup& setup) {
    AddCameras();  // Before those of the planets, since the first is the default.
    environment = MakeSky(setup.seed);
    AddSolarSystem(Root());

    const Materials materials;
    Random random(setup.seed);
    Terrain& valley = AddValley(Root(), materials);
    AddArmillary(valley, materials).SetPosition(valley.Ground(kArmillary));
    AddWindows(valley, materials);
    AddStoneCircle(valley, materials, random);
    AddSaucer(valley.Add("Saucer station").SetPosition(valley.Ground(kStoneCircle)), materials);
    AddCrystals(valley, random);
    AddBoulders(valley, materials, random);
    AddShingle(valley, materials, random);
    AddHangingCrystals(valley, random);
    AddWoods(valley, random);
    AddPath(valley, materials, random);
    AddGrass(valley, random);

    setup.settings.Set("contrast", "1.07", Settings::Source::Scene);
    setup.settings.Set("minimap", "on", Settings::Source::Scene);
    setup.settings.Set("minimap_size", "0.2", Settings::Source::Scene);
}

Bounds UniverseScene::AreaOfInterest() const {
    return {{-65.0f, -3.0f, -90.0f}, {65.0f, 45.0f, 40.0f}};
}

void UniverseScene::AddCameras() {
    const auto add = [this](const char* name, glm::vec3 eye, glm::vec3 target, float fov) {
        Root().Add<CameraNode>(name, Camera::LookingAt(eye, target, {.fov = fov}));
    };
    add("valley", {kLookout.x, 12.0f, kLookout.y}, {2.0f, 18.0f, -40.0f}, 46.0f);
    add("glass", {-12.2f, 3.3f, -9.0f}, {-14.6f, 7.4f, -25.0f}, 54.0f);
    add("stones", {41.0f, 12.0f, -5.0f}, {14.0f, 9.8f, -24.0f}, 52.0f);
    add("space", {20.0f, -20.0f, 1500.0f}, {0.0f, 70.0f, 0.0f}, 50.0f);
}

}  // namespace orrery
