#include "nclgl/platform/ChildProcess.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>
#include <array>
#include <csignal>
#include <cstdio>
#include <cstring>
#include <utility>
#include "nclgl/Text.h"

namespace orrery {

struct ChildProcess::Handles {
    std::unique_ptr<std::FILE, int (*)(std::FILE*)> printed{std::tmpfile(), std::fclose};
    int input = -1;
    pid_t id = 0;
};

ChildProcess::ChildProcess(std::vector<std::string> arguments)
    : name_(arguments.at(0)), handles_(std::make_unique<Handles>()) {
    std::array<int, 2> ends{};
    if (!handles_->printed || pipe2(ends.data(), O_CLOEXEC) != 0)
        throw Error("cannot start {}: {}", name_, std::strerror(errno));
    std::signal(SIGPIPE, SIG_IGN);  // Its death must be an error, and not ours too.

    posix_spawn_file_actions_t files;
    posix_spawn_file_actions_init(&files);
    posix_spawn_file_actions_adddup2(&files, ends[0], STDIN_FILENO);
    for (const int stream : {STDOUT_FILENO, STDERR_FILENO})
        posix_spawn_file_actions_adddup2(&files, fileno(handles_->printed.get()), stream);
    posix_spawnattr_t ownGroup;
    posix_spawnattr_init(&ownGroup);
    posix_spawnattr_setflags(&ownGroup, POSIX_SPAWN_SETPGROUP);
    std::vector<char*> words(arguments.size() + 1, nullptr);
    for (std::size_t i = 0; i < arguments.size(); ++i) words[i] = arguments[i].data();

    const int failure =
        posix_spawnp(&handles_->id, words[0], &files, &ownGroup, words.data(), environ);
    posix_spawn_file_actions_destroy(&files);
    posix_spawnattr_destroy(&ownGroup);
    close(ends[0]);
    if (failure != 0) close(ends[1]);
    if (failure == ENOENT) throw MissingProgram("{} is not installed", name_);
    if (failure != 0) throw Error("cannot start {}: {}", name_, std::strerror(failure));
    handles_->input = ends[1];
}

ChildProcess::~ChildProcess() {
    if (handles_->input < 0) return;
    kill(handles_->id, SIGKILL);
    close(handles_->input);
    waitpid(handles_->id, nullptr, 0);
}

void ChildProcess::Write(std::span<const std::byte> bytes) {
    while (!bytes.empty()) {
        const ssize_t written = write(handles_->input, bytes.data(), bytes.size());
        if (written < 0) {
            Finish();
            throw Error("{} stopped early", name_);
        }
        bytes = bytes.subspan(static_cast<std::size_t>(written));
    }
}

void ChildProcess::Finish() {
    close(std::exchange(handles_->input, -1));
    int status = 0;
    waitpid(handles_->id, &status, 0);
    std::string said(1000, '\0');
    std::rewind(handles_->printed.get());
    said.resize(std::fread(said.data(), 1, said.size(), handles_->printed.get()));
    if (!said.empty()) throw Error("{} failed: {}", name_, Trim(said));
    if (WIFSIGNALED(status)) throw Error("{} died: {}", name_, strsignal(WTERMSIG(status)));
    if (status != 0) throw Error("{} failed with status {}", name_, WEXITSTATUS(status));
}

}  // namespace orrery
