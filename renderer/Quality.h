#pragma once

#include <array>
#include <string_view>

#include "nclgl/settings/Settings.h"

namespace orrery {

enum class Quality {
    Bare,  ///< The measuring stick: the scene's own direct light and emission, and nothing else.
    Low,
    Medium,
    High,  ///< Every setting as it is declared, or as the scene has it.
};

/// In the order of the enum.
inline constexpr std::array kQualityNames{"bare", "low", "medium", "high"};

/// Replaces the preset in `settings`. It outranks the scene's choices, and the user's outrank it.
void ApplyQuality(Settings& settings, Quality quality);

}  // namespace orrery
