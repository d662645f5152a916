#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>

namespace orrery {

std::filesystem::path ExecutablePath();
inline std::filesystem::path ExecutableFolder() {
    return ExecutablePath().parent_path();
}

/// The most physical memory that this process has held so far.
double PeakMemoryMegabytes();

/// Whether standard error is a terminal, rather than a log.
bool IsReportingToTerminal();

/// Discards standard error while it lives.
class Hush {
public:
    Hush();
    Hush(const Hush&) = delete;
    Hush& operator=(const Hush&) = delete;
    ~Hush();

private:
    int saved_;
};

/// Quotes text so that it is one word to this system's shell: `sh`, or PowerShell.
std::string ShellWord(std::string_view text);

/// From now on, a file that outgrows its quota is an error rather than the end of the process.
void MakeQuotaAnError();

/// From now on, Ctrl+C or a request to terminate only makes WasInterrupted true.
void CatchInterruptions();
bool WasInterrupted();

struct TrialLimits {
    std::size_t megabytes;
    unsigned seconds;  ///< Of processor time.
};

/// Runs `work` in a copy of this process, to learn whether it is safe to run in this one. Throws
/// the Error that it threw, or one that says that it crashed or ran past a limit. Windows cannot
/// copy a process, so there it does nothing.
void RunTrial(const std::function<void()>& work, TrialLimits limits);

}  // namespace orrery
