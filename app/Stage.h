#pragma once

#include "app/App.h"
#include "app/Options.h"
#include "renderer/Renderer.h"

namespace orrery {

/// The settings that only the window reads. Every command accepts them, so that one list of
/// `--set`s serves all.
struct WindowSettings {
    explicit WindowSettings(Settings& settings);

    Setting<bool> vsync;
    Setting<bool> fullScreen;
};

/// A scene, a renderer and a camera, set up as the command line asks. Every command starts with
/// one. It needs no GL context until it draws, and must then be destroyed before that context.
class Stage {
public:
    /// Throws UsageError or Error.
    Stage(const App& app, const Options& options);

    /// Takes over the user's settings and view and, for the same scene, its camera and time.
    void CarryOn(const Stage& old, bool isSameScene);

    /// The chosen camera as the scene is posed now, with `--eye`, `--target` and `--fov` applied.
    Camera CameraFor(glm::ivec2 size) const;
    /// Null if the scene has none, and is framed instead.
    const CameraNode* ChosenCamera() const;
    /// Chooses the scene's next camera, and forgets `--eye`, `--target` and `--fov`.
    void NextCamera();
    /// Throws UsageError.
    void ChooseCamera(const std::string& name);

    /// Culls for a file, whose HUD is in the same proportion at any size.
    const FrameData& PrepareFile(glm::ivec2 size, std::optional<float> sinceLast = {});
    /// Renders to PNG, JPEG or EXR, by the file's extension.
    void Save(const FrameData& frame, const std::filesystem::path& file);

    Settings settings;
    Input input;
    Renderer renderer{settings};
    WindowSettings window{settings};
    std::string sceneName;
    std::unique_ptr<Scene> scene;

private:
    void LoadScene(const App& app);

    Options options_;
    std::size_t cameraIndex_ = 0;
};

/// A camera that has left the place that its author chose, and so cannot keep their far plane.
Camera WithoutFarPlane(Camera camera);

/// The first of orrery-001.png, orrery-002.png… that is not in the working directory.
std::filesystem::path UnusedPictureName();

}  // namespace orrery
