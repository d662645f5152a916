#include "nclgl/platform/Process.h"

#include <array>
#include <csignal>
#include <fstream>

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "nclgl/Error.h"

namespace orrery {
namespace {

volatile std::sig_atomic_t interrupted = 0;

void Limit(decltype(RLIMIT_AS) resource, rlim_t most) {
    rlimit limit{};
    getrlimit(resource, &limit);
    limit.rlim_cur = std::min(limit.rlim_cur, most);
    setrlimit(resource, &limit);
}

/// The copy's whole life. Any message goes down `pipe`.
[[noreturn]] void BeTheTrial(const std::function<void()>& work, TrialLimits limits, int pipe) {
    rlim_t pages = 0;
    std::ifstream("/proc/self/statm") >> pages;
    Limit(RLIMIT_AS, pages * static_cast<rlim_t>(getpagesize()) + (limits.megabytes << 20U));
    Limit(RLIMIT_CPU, limits.seconds);
    Limit(RLIMIT_CORE, 0);
    const Hush hush;
    std::string message;
    try {
        work();
    } catch (const std::exception& error) {
        message = error.what();
    }
    _exit(write(pipe, message.data(), message.size()) < 0 ? 1 : 0);
}

}  // namespace

std::filesystem::path ExecutablePath() {
    return std::filesystem::read_symlink("/proc/self/exe");
}

double PeakMemoryMegabytes() {
    rusage usage{};
    getrusage(RUSAGE_SELF, &usage);
    return static_cast<double>(usage.ru_maxrss) / 1024.0;
}

bool IsReportingToTerminal() {
    return isatty(STDERR_FILENO) != 0;
}

Hush::Hush() : saved_(fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, 0)) {
    const int nowhere = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (saved_ >= 0) dup2(nowhere, STDERR_FILENO);
    close(nowhere);
}

Hush::~Hush() {
    dup2(saved_, STDERR_FILENO);
    close(saved_);
}

std::string ShellWord(std::string_view text) {
    std::string word = "'";
    for (const char letter : text) word += letter == '\'' ? "'\\''" : std::string(1, letter);
    return word + '\'';
}

void CatchInterruptions() {
    for (const int number : {SIGINT, SIGTERM}) std::signal(number, [](int) { interrupted = 1; });
}

void MakeQuotaAnError() {
    std::signal(SIGXFSZ, SIG_IGN);
}

bool WasInterrupted() {
    return interrupted != 0;
}

void RunTrial(const std::function<void()>& work, TrialLimits limits) {
    std::array<int, 2> ends{};
    if (pipe(ends.data()) != 0) throw Error("cannot open a pipe");
    const pid_t child = fork();
    if (child == 0) BeTheTrial(work, limits, ends[1]);
    close(ends[1]);

    std::string message;
    std::array<char, 512> piece{};
    for (ssize_t count = 0; (count = read(ends[0], piece.data(), piece.size())) > 0;) {
        message.append(piece.data(), static_cast<std::size_t>(count));
    }
    close(ends[0]);
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) < 0) throw Error("cannot start a process");
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU) {
        throw Error("is damaged: reading it was given up after {} s", limits.seconds);
    }
    if (status != 0) throw Error("is damaged: it makes its reader crash");
    if (message.find("bad_alloc") != std::string::npos) {
        throw Error("is damaged: it claims to need over {} MB", limits.megabytes);
    }
    if (!message.empty()) throw Error("{}", message);
}

}  // namespace orrery
