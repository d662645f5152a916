#pragma once

#include "app/Stage.h"
#include "app/window/Overlay.h"

namespace orrery {

/// The window's keys, and the camera and clock that they steer. It needs no window itself.
class Controls {
public:
    /// Adds its actions to the stage's table.
    explicit Controls(Stage& stage);
    Controls(const Controls&) = delete;
    Controls& operator=(const Controls&) = delete;

    /// Takes over where the user has put the camera, and whether time is stopped.
    void CarryOn(const Controls& old);
    /// Moves the scene and the camera on, by a frame of the stage's input.
    void Advance(double seconds, glm::ivec2 size);

    const Camera& GetCamera() const { return camera_; }
    /// The options that make `orrery render` draw what is on screen.
    std::string Pose() const;
    /// Empty while the HUD is off.
    std::string Status() const;

    Overlay overlay;
    bool wantsScreenshot = false;
    bool wantsToQuit = false;

private:
    void AddCameraKeys();
    void AddFrameKeys();
    void AddWindowKeys();
    /// A key that moves a setting on by `amount`, and shows its new value.
    void AddSettingKey(ActionInfo action, const std::string& setting, double amount = 1.0);
    void StepView(std::ptrdiff_t by);

    Stage& stage_;
    CameraControls cameraControls_;
    Camera camera_;
    bool cameraIsFree_ = false;  // Until the user moves it, it follows the scene's camera.
    bool paused_ = false;
};

}  // namespace orrery
