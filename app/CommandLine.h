#pragma once

#include "app/Options.h"

namespace orrery {

/// Returns nothing if it has printed help or the version instead. Throws UsageError.
std::optional<Options> ParseCommandLine(std::vector<std::string> arguments);

std::vector<std::string> CommandNames();

}  // namespace orrery
