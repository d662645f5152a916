#pragma once

#include <filesystem>
#include <functional>

namespace orrery {

std::filesystem::path ExecutableFolder();

/// The most physical memory that this process has held so far.
double PeakMemoryMegabytes();

struct TrialLimits {
    std::size_t megabytes;
    unsigned seconds;  ///< Of processor time.
};

/// Runs `work` in a copy of this process, to learn whether it is safe to run in this one. Throws
/// the Error that it threw, or one that says that it crashed or ran past a limit.
void RunTrial(const std::function<void()>& work, TrialLimits limits);

}  // namespace orrery
