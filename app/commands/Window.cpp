#include "nclgl/platform/Window.h"
#include "app/commands/Commands.h"
#include "app/window/LiveStage.h"
#include "nclgl/Error.h"
#include "nclgl/Stopwatch.h"
#include "nclgl/gl/Driver.h"
#include "nclgl/platform/Files.h"
#include "nclgl/platform/Process.h"

namespace orrery {
namespace {

void WriteStill(const App& app, Options options) {
    options.output = UnusedName("orrery", ".png");
    options.command = RunRender;
    RunRender(app, options);
    Report("there is no display, so wrote a still instead: " + options.output.string());
}

/// A folder that cannot be written to must not close the window.
std::string SaveScreenshot(Stage& stage, const FrameData& frame) {
    try {
        const std::filesystem::path file = UnusedName("orrery", ".png");
        stage.Save(frame, file);
        return "saved " + file.string();
    } catch (const Error& error) {
        return error.what();
    }
}

void Present(const gl::Texture& picture) {
    const gl::DebugGroup group("present");
    gl::Framebuffer("present", {.colours = {&picture}}).CopyToWindow();
}

/// Shows the load's progress or, given one, a problem, with no scene behind it.
void DrawNotice(Renderer& renderer, const Window& window, std::string_view problem) {
    FrameData frame;
    frame.size = glm::max(window.SizeInPixels(), 1);
    frame.canvas.Reset(frame.size, window.PixelsPerPoint());
    if (problem.empty()) DrawProgress(frame.canvas);
    DrawProblem(frame.canvas, problem);
    Present(renderer.RenderCanvas(frame));
}

void DrawFrame(LiveStage& live, const Window& window, double seconds) {
    Stage& stage = live.GetStage();
    Controls& controls = live.GetControls();
    const glm::ivec2 size = glm::max(window.SizeInPixels(), 1);
    controls.Advance(seconds, size);

    FrameData& frame = stage.renderer.Prepare(*stage.scene, controls.GetCamera(), size,
                                              window.PixelsPerPoint(), static_cast<float>(seconds));
    if (std::exchange(controls.wantsScreenshot, false)) {
        const std::string outcome = SaveScreenshot(stage, frame);
        Report(outcome);
        controls.overlay.Note(outcome);
    }
    controls.GetProjector().Draw(frame.canvas);
    controls.overlay.Draw(frame.canvas, stage.input, controls.Status());
    if (live.IsLoading()) DrawProgress(frame.canvas);
    DrawProblem(frame.canvas, live.Problem());
    Present(stage.renderer.RenderScene(frame));
}

void Loop(LiveStage& live, Window& window) {
    Settings noticeSettings;
    Renderer notices(noticeSettings);
    for (Input unused; !live.Await(0.05); window.SwapBuffers()) {
        if (window.IsClosing()) return;
        window.Poll(unused);
        DrawNotice(notices, window, "");
    }

    std::string failure;
    Stopwatch clock;
    for (double seconds = 0.0;
         !window.IsClosing() && !live.GetControls().wantsToQuit && !WasInterrupted();
         seconds = clock.Lap()) {
        if (const auto file = window.TakeDroppedFile()) live.Open(*file);
        live.Update(seconds, glm::max(window.SizeInPixels(), 1));
        if (!live.GetControls().recorder.IsSaved()) CatchInterruptions();
        Stage& stage = live.GetStage();
        window.SetTitle("Orrery: " + stage.sceneName);
        window.SetFullScreen(*stage.window.fullScreen);
        window.SetVsync(*stage.window.vsync);
        window.Poll(stage.input);
        try {
            DrawFrame(live, window, seconds);
            failure.clear();
        } catch (const UsageError&) {
            throw;
        } catch (const Error& error) {
            // Such as a broken shader that has never compiled, and so has no last good copy.
            if (std::exchange(failure, error.what()) != error.what()) Report(failure);
            DrawNotice(notices, window, failure);
        }
        window.SwapBuffers();
    }
    if (!live.GetControls().recorder.IsSaved()) live.GetControls().SavePath();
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
    LiveStage live(app, options);
    live.Await(0.5);
    window.emplace("Loading", options.size);
    if (options.monitor) window->ChooseMonitor(*options.monitor);
    Loop(live, *window);
}

}  // namespace orrery
