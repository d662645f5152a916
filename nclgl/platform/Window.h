#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include <glm/vec2.hpp>

#include "nclgl/platform/Gamepads.h"

struct GLFWwindow;

namespace orrery {

/// A window with a current OpenGL 4.5 context. There is one at a time.
class Window {
public:
    enum class Shown { Yes, No };

    /// `size` is in points, so the window is larger in pixels on a HiDPI screen.
    /// Throws Error if there is no display or the driver lacks OpenGL 4.5.
    Window(const std::string& title, glm::ivec2 size, Shown shown = Shown::Yes);

    /// Whether there is a screen to open one on. Ask before opening one.
    static bool HasDisplay();

    /// What has happened since the last call. Sleeps while minimised.
    std::vector<InputEvent> Poll();
    void SwapBuffers();
    /// The file that was last dropped on it, if one has been since the last call.
    std::optional<std::filesystem::path> TakeDroppedFile() { return std::exchange(dropped_, {}); }

    bool IsClosing() const;

    glm::ivec2 SizeInPixels() const;
    /// 1 on an ordinary screen, 2 on a typical HiDPI one.
    float PixelsPerPoint() const;

    void SetTitle(const std::string& title);
    void SetVsync(bool on);
    /// Fills a monitor, without changing its video mode, and hides the cursor.
    void SetFullScreen(bool on);
    /// A free cursor is never hidden, or held during a drag.
    void SetCursorFree(bool free);
    /// Counting from 0; without a choice it is the one that the window is on. Throws UsageError.
    void ChooseMonitor(int number);

private:
    /// Keeps GLFW initialised.
    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library();
    };

    void Listen();
    void OnButton(int code, int action);
    void OnCursor(glm::dvec2 position);
    bool IsMinimised() const;
    void ShowOrHideCursor();

    Library library_;
    GLFWwindow* handle_ = nullptr;  // The library destroys it.
    Gamepads gamepads_;
    std::vector<InputEvent> events_;
    std::optional<std::filesystem::path> dropped_;
    std::string title_;
    glm::dvec2 cursor_{0.0};
    bool dragging_ = false;
    bool cursorIsFree_ = false;
    int swapInterval_ = -1;
    std::optional<std::size_t> monitor_;
    glm::ivec2 windowedPosition_{0};
    glm::ivec2 windowedSize_{0};
};

}  // namespace orrery
