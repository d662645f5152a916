// The large part of the inspector, where targets are looked at.
#pragma once

#include "app/inspector/Inspection.h"

namespace orrery {

struct Viewed {
    bool isOverScene = false;  ///< Whether the mouse should steer the camera.
    std::string values{};      ///< Of the texel under the mouse.
};

/// The buttons that choose what is shown.
void ViewerBar(const Inspection& inspection);
Viewed Viewer(const Inspection& inspection, const Rect& room);
/// The shaders of the pass that the frame stops after, or else of the one that made the target.
void SourceViewer(const Inspection& inspection, const Rect& room);

}  // namespace orrery
