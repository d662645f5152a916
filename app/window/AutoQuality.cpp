#include "app/window/AutoQuality.h"

#include <algorithm>
#include <array>

namespace orrery {
namespace {

struct Level {
    Quality quality;
    std::string_view renderScale;
};

constexpr std::array<Level, 8> kLevels{{{Quality::High, "1"},
                                        {Quality::Medium, "1"},
                                        {Quality::Low, "1"},
                                        {Quality::Low, "0.85"},
                                        {Quality::Low, "0.7"},
                                        {Quality::Low, "0.6"},
                                        {Quality::Low, "0.5"},
                                        {Quality::Low, "0.4"}}};
constexpr double kTooSlow = 1.0 / 24.0;
constexpr double kFluid = 1.0 / 55.0;
/// The median of this many ignores the frame that compiles a level's shaders.
constexpr std::size_t kFramesToJudge = 3;

}  // namespace

AutoQuality::AutoQuality(Settings& settings) : settings_(&settings) {
    MoveTo(0);
}

void AutoQuality::Govern(Settings& settings) {
    settings_ = &settings;
    MoveTo(level_);
}

void AutoQuality::OnFrame(double seconds) {
    recent_.push_back(seconds);
    if (recent_.size() < kFramesToJudge) return;
    std::ranges::sort(recent_);
    const double typical = recent_[kFramesToJudge / 2];
    recent_.clear();

    fluidFor_ = typical < kFluid ? fluidFor_ + typical * kFramesToJudge : 0.0;
    if (typical > kTooSlow && level_ + 1 < kLevels.size()) {
        MoveTo(std::min(level_ + (typical > 4 * kTooSlow ? 2 : 1), kLevels.size() - 1));
    } else if (fluidFor_ > patience_ && level_ > 0) {
        patience_ *= 2.0;  // So that it does not flicker between a level and one that is too slow.
        MoveTo(level_ - 1);
    }
}

void AutoQuality::MoveTo(std::size_t level) {
    level_ = level;
    fluidFor_ = 0.0;
    ApplyQuality(*settings_, kLevels[level].quality);
    settings_->Set("render_scale", kLevels[level].renderScale, Settings::Source::Preset);
}

}  // namespace orrery
