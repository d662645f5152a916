#pragma once

namespace orrery {

/// A current OpenGL 4.5 context that needs no display, on a GPU if there is one and in software
/// otherwise. Setting LIBGL_ALWAYS_SOFTWARE=1 reverses that preference. On Windows it is a
/// hidden window's, and so does need a desktop.
class HeadlessContext {
public:
    /// Throws Error, saying what was found and what to do.
    HeadlessContext();
    HeadlessContext(const HeadlessContext&) = delete;
    HeadlessContext& operator=(const HeadlessContext&) = delete;
    ~HeadlessContext();

private:
    void* owner_ = nullptr;  // Of the context: an EGLDisplay, or a Window.
};

}  // namespace orrery
