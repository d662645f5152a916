#include "nclgl/platform/Window.h"
#include "app/commands/Commands.h"
#include "app/window/AutoQuality.h"
#include "app/window/Controls.h"
#include "nclgl/Error.h"
#include "nclgl/Stopwatch.h"
#include "nclgl/gl/Driver.h"

namespace orrery {
namespace {

void WriteStill(const App& app, Options options) {
    options.output = UnusedPictureName();
    RunRender(app, options);
    Report("there is no display, so wrote a still instead: " + options.output.string());
}

/// A folder that cannot be written to must not close the window.
std::string SaveScreenshot(Stage& stage, const FrameData& frame) {
    try {
        const std::filesystem::path file = UnusedPictureName();
        stage.Save(frame, file);
        return "saved " + file.string();
    } catch (const Error& error) {
        return error.what();
    }
}

void DrawFrame(Stage& stage, Controls& controls, Window& window, glm::ivec2 size) {
    FrameData& frame =
        stage.renderer.Prepare(*stage.scene, controls.GetCamera(), size, window.PixelsPerPoint());
    if (std::exchange(controls.wantsScreenshot, false)) {
        const std::string outcome = SaveScreenshot(stage, frame);
        Report(outcome);
        controls.overlay.Note(outcome);
    }
    controls.overlay.Draw(frame.canvas, stage.input, controls.Status());
    const gl::Texture& picture = stage.renderer.RenderScene(frame);

    const gl::DebugGroup group("present");
    gl::Framebuffer("present", {.colours = {&picture}}).CopyToWindow();
}

void Loop(Stage& stage, Window& window, bool autoQuality) {
    Controls controls(stage);
    std::optional<AutoQuality> quality;
    if (autoQuality) quality.emplace(stage.settings);

    Stopwatch clock;
    double seconds = 0.0;
    while (!window.IsClosing() && !controls.wantsToQuit) {
        window.SetFullScreen(*stage.window.fullScreen);
        window.SetVsync(*stage.window.vsync);
        window.Poll(stage.input);
        const glm::ivec2 size = glm::max(window.SizeInPixels(), 1);
        controls.Advance(seconds, size);
        DrawFrame(stage, controls, window, size);
        window.SwapBuffers();

        seconds = clock.Lap();
        if (quality) quality->OnFrame(seconds);
    }
}

}  // namespace

void RunWindow(const App& app, const Options& options) {
    if (!Window::HasDisplay()) {
        WriteStill(app, options);
        return;
    }
    // The window is declared first so that its context outlives the stage, but opened second so
    // that a mistyped name does not flash one up.
    std::optional<Window> window;
    Stage stage(app, options);
    window.emplace("Orrery: " + stage.sceneName, options.size);
    Loop(stage, *window, !options.quality);
}

}  // namespace orrery
