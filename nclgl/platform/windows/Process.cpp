#include "nclgl/platform/Process.h"

#include <atomic>
#include <cstdio>

#include <fcntl.h>
#include <io.h>
#include <windows.h>
// This one needs windows.h before it.
#include <psapi.h>

namespace orrery {
namespace {

constexpr int kStandardError = 2;

std::atomic<bool> interrupted = false;  // Windows calls the handler on a thread of its own.

BOOL WINAPI OnConsoleEvent(DWORD event) {
    interrupted = true;
    return event == CTRL_C_EVENT || event == CTRL_BREAK_EVENT;
}

}  // namespace

std::filesystem::path ExecutablePath() {
    constexpr DWORD kLongestPath = 32'768;
    std::wstring path(kLongestPath, L'\0');
    path.resize(GetModuleFileNameW(nullptr, path.data(), kLongestPath));
    return path;
}

double PeakMemoryMegabytes() {
    PROCESS_MEMORY_COUNTERS counters{};
    GetProcessMemoryInfo(GetCurrentProcess(), &counters, sizeof(counters));
    return static_cast<double>(counters.PeakWorkingSetSize) / (1024.0 * 1024.0);
}

bool IsReportingToTerminal() {
    return _isatty(kStandardError) != 0;
}

Hush::Hush() : saved_(_dup(kStandardError)) {
    if (saved_ < 0) return;
    std::fflush(stderr);
    const int nowhere = _open("NUL", _O_WRONLY | _O_NOINHERIT);
    _dup2(nowhere, kStandardError);
    _close(nowhere);
}

Hush::~Hush() {
    if (saved_ < 0) return;
    std::fflush(stderr);
    _dup2(saved_, kStandardError);
    _close(saved_);
}

std::string ShellWord(std::string_view text) {
    // PowerShell takes typographic quotes for plain ones. Any of them, doubled, stands for itself.
    std::string word = "'";
    for (const char letter : text) {
        word += letter;
        for (const std::string_view quote : {"'", "‘", "’", "‚", "‛"}) {
            if (word.ends_with(quote)) word += quote;
        }
    }
    return word + '\'';
}

void MakeQuotaAnError() {}  // It always is.

void CatchInterruptions() {
    [[maybe_unused]] static const BOOL once = SetConsoleCtrlHandler(OnConsoleEvent, TRUE);
}

bool WasInterrupted() {
    return interrupted;
}

void RunTrial(const std::function<void()>& /*work*/, TrialLimits /*limits*/) {}

}  // namespace orrery
