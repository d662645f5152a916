#pragma once

#include <filesystem>
#include <functional>

namespace orrery {

std::filesystem::path ExecutablePath();
std::filesystem::path ExecutableFolder();

/// The most physical memory that this process has held so far.
double PeakMemoryMegabytes();

/// Whether standard error is a terminal, rather than a log.
bool IsReportingToTerminal();

/// From now on, Ctrl+C or a request to terminate only makes WasInterrupted true, and a file that
/// outgrows its quota is an error rather than the end of the process.
void CatchInterruptions();
bool WasInterrupted();

struct TrialLimits {
    std::size_t megabytes;
    unsigned seconds;  ///< Of processor time.
};

/// Runs `work` in a copy of this process, to learn whether it is safe to run in this one. Throws
/// the Error that it threw, or one that says that it crashed or ran past a limit.
void RunTrial(const std::function<void()>& work, TrialLimits limits);

}  // namespace orrery
