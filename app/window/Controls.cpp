#include "app/window/Controls.h"

#include <algorithm>
#include <cstdio>

#include <fmt/core.h>

namespace orrery {

Controls::Controls(Stage& stage) : stage_(stage), cameraControls_(stage.input) {
    const Bounds area = stage.scene->AreaOfInterest();
    cameraControls_.navigation = stage.scene->navigation;
    if (!area.IsEmpty()) cameraControls_.speed = area.Radius() / 5.0f;
    AddCameraKeys();
    AddFrameKeys();
    AddWindowKeys();
}

void Controls::CarryOn(const Controls& old) {
    overlay = old.overlay;
    cameraControls_.navigation = old.cameraControls_.navigation;
    cameraControls_.speed = old.cameraControls_.speed;
    camera_ = old.camera_;
    cameraIsFree_ = old.cameraIsFree_;
    paused_ = old.paused_;
}

void Controls::AddCameraKeys() {
    Input& input = stage_.input;
    input.Add({"navigation", {"O"}, "Fly or orbit", [this] {
                   const bool flying = cameraControls_.navigation == Navigation::Fly;
                   cameraControls_.navigation = flying ? Navigation::Orbit : Navigation::Fly;
                   overlay.Note(flying ? "orbiting" : "flying");
               }});
    input.Add({"next-camera", {"C"}, "The scene's next camera", [this] {
                   stage_.NextCamera();
                   cameraIsFree_ = false;
                   const CameraNode* camera = stage_.ChosenCamera();
                   overlay.Note(camera ? "camera: " + camera->Name() : "the whole scene");
               }});
    input.Add({"reset-camera", {"Home"}, "Put the camera back", [this] { cameraIsFree_ = false; }});
    input.Add({"pause", {"Space"}, "Stop or start time", [this] {
                   paused_ = !paused_;
                   overlay.Note(paused_ ? "paused" : "running");
               }});
}

void Controls::AddFrameKeys() {
    stage_.input.Add({"next-view", {"V"}, "Show the next pass's target", [this] { StepView(1); }});
    stage_.input.Add({"previous-view", {"X"}, "Show the one before", [this] { StepView(-1); }});
    AddSettingKey({"lighting", {"L"}, "Clustered, volume or naive lighting"}, "lighting");
    AddSettingKey({"shadows", {"K"}, "Shadows"}, "shadows");
    AddSettingKey({"culling", {"F"}, "Frustum culling"}, "culling");
    AddSettingKey({"colour-correction", {"G"}, "Colour correction"}, "colour_correction");
    AddSettingKey({"darker", {"["}, "Less exposure"}, "exposure", -0.5);
    AddSettingKey({"brighter", {"]"}, "More exposure"}, "exposure", 0.5);
    AddSettingKey({"blur", {"B"}, "Blur"}, "blur");
    AddSettingKey({"minimap", {"M"}, "Minimap"}, "minimap");
    AddSettingKey({"hud", {"H"}, "HUD"}, "hud");
}

void Controls::AddWindowKeys() {
    // F12 and Print Screen are left for RenderDoc.
    Input& input = stage_.input;
    input.Add({"help", {"F1"}, "This list", [this] { overlay.ToggleHelp(); }});
    input.Add({"screenshot", {"F2"}, "Save a screenshot", [this] { wantsScreenshot = true; }});
    input.Add({"print-pose", {"F3"}, "Print the camera and time as options", [this] {
                   fmt::print("{}\n", Pose());
                   std::fflush(stdout);
                   overlay.Note(Pose());
               }});
    AddSettingKey({"vsync", {"F10"}, "Vertical sync"}, "vsync");
    AddSettingKey({"full-screen", {"F11"}, "Full screen"}, "fullscreen");
    input.Add({"quit", {"Esc"}, "Quit", [this] { wantsToQuit = true; }});
}

void Controls::AddSettingKey(ActionInfo action, const std::string& setting, double amount) {
    stage_.scene->AddSettingKey({stage_.settings, stage_.input}, std::move(action), setting,
                                amount);
}

void Controls::StepView(std::ptrdiff_t by) {
    const std::vector<std::string> names = stage_.renderer.ViewNames();
    const std::ptrdiff_t current =
        std::ranges::find(names, stage_.renderer.ViewName()) - names.begin();
    const std::string& next =
        *(names.begin() + (current + by + std::ssize(names)) % std::ssize(names));
    stage_.renderer.SetView(next);
    overlay.Note("view: " + next);
}

void Controls::Advance(double seconds, glm::ivec2 size) {
    overlay.OnFrame(seconds);
    // After a stall, such as being minimised, the scene goes on from where it was.
    constexpr double kLongestFrame = 0.5;
    seconds = std::min(seconds, kLongestFrame);
    Scene::Requests requests = std::exchange(stage_.scene->requests, {});
    if (!requests.note.empty()) overlay.Note(std::move(requests.note));
    if (!requests.camera.empty()) {
        stage_.ChooseCamera(requests.camera);
        cameraIsFree_ = false;
    }
    stage_.scene->UpdateScene(stage_.scene->Time() + (paused_ ? 0.0 : seconds));

    if (!cameraIsFree_) camera_ = stage_.CameraFor(size);
    if (cameraControls_.Move(camera_, static_cast<float>(seconds))) {
        camera_ = WithoutFarPlane(camera_);
        cameraIsFree_ = true;
    }
}

std::string Controls::Pose() const {
    const auto point = [](glm::vec3 p) { return fmt::format("{},{},{}", p.x, p.y, p.z); };
    const std::string time = fmt::format("--time {:.6f}", stage_.scene->Time());
    const std::string place =
        fmt::format("--eye {} --target {}", point(camera_.position), point(camera_.Target()));

    // An eye and a target cannot say that a camera is rolled or orthographic, but its name can.
    const bool isRolled = std::abs((camera_.orientation * kRight).y) > 1e-3f;
    const CameraNode* const node = stage_.ChosenCamera();
    if (node && (camera_.lens.IsOrthographic() || (isRolled && !cameraIsFree_))) {
        std::string quoted;  // As a POSIX shell reads it, since the name comes from a file.
        for (const char letter : node->Name())
            quoted += letter == '\'' ? "'\\''" : std::string(1, letter);
        return fmt::format("--camera '{}' {}{}", quoted, cameraIsFree_ ? place + ' ' : "", time);
    }
    return fmt::format("{} --fov {} {}", place, camera_.lens.fov, time);
}

std::string Controls::Status() const {
    if (stage_.settings.Text("hud") == "off") return "";
    std::string status = stage_.sceneName + "  ·  " + stage_.settings.Text("lighting");
    const std::string_view view = stage_.renderer.ViewName();
    if (view != Renderer::kFinalView) status += fmt::format("  ·  view: {}", view);
    const double scale = stage_.settings.Find("render_scale").value;
    if (scale != 1.0) status += fmt::format("  ·  {:.0f}% resolution", scale * 100.0);
    return status;
}

}  // namespace orrery
