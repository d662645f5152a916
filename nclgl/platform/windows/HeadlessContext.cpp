// Windows has no EGL, so a hidden window stands in for it.

#include "nclgl/platform/HeadlessContext.h"

#include "nclgl/platform/Window.h"

namespace orrery {

HeadlessContext::HeadlessContext() : owner_(new Window("Orrery", {16, 16}, Window::Shown::No)) {}

HeadlessContext::~HeadlessContext() {
    delete static_cast<Window*>(owner_);
}

}  // namespace orrery
