#pragma once

#include <filesystem>

namespace orrery {

std::filesystem::path ExecutableFolder();

/// The most physical memory that this process has held so far.
double PeakMemoryMegabytes();

}  // namespace orrery
