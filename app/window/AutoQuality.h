#pragma once

#include <vector>

#include "renderer/Quality.h"

namespace orrery {

/// `--quality auto`: steps through presets and render scales until the window is fluid.
class AutoQuality {
public:
    explicit AutoQuality(Settings& settings);

    /// Turns to another store, at the level that it has reached.
    void Govern(Settings& settings);
    /// Takes how long the last frame was on screen.
    void OnFrame(double seconds);

private:
    void MoveTo(std::size_t level);

    Settings* settings_;
    std::size_t level_ = 0;
    std::vector<double> recent_;
    double fluidFor_ = 0.0;
    double patience_ = 2.0;  // Seconds of fluid frames before a better level is tried.
};

}  // namespace orrery
