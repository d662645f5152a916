#include "nclgl/platform/RenderDoc.h"

#include <cstdlib>
#include <cstring>
#include <fstream>
#include <vector>

#include <dlfcn.h>
#include <renderdoc_app.h>
#include <unistd.h>

#include "nclgl/platform/Files.h"
#include "nclgl/platform/Process.h"

namespace orrery::renderdoc {
namespace {

constexpr const char* kRestarted = "ORRERY_RESTARTED_FOR_RENDERDOC";

const RENDERDOC_API_1_1_2* Api() {
    static void* const api = [] {
        void* found = nullptr;
        if (void* const getApi = dlsym(RTLD_DEFAULT, "RENDERDOC_GetAPI"))
            reinterpret_cast<pRENDERDOC_GetAPI>(getApi)(eRENDERDOC_API_Version_1_1_2, &found);
        return found;
    }();
    return static_cast<const RENDERDOC_API_1_1_2*>(api);
}

[[noreturn]] void Restart() {
    std::vector<std::string> arguments;
    std::ifstream commandLine("/proc/self/cmdline");
    for (std::string word; std::getline(commandLine, word, '\0');) arguments.push_back(word);
    std::vector<char*> words(arguments.size() + 1, nullptr);
    for (std::size_t i = 0; i < arguments.size(); ++i) words[i] = arguments[i].data();
    execv(ExecutablePath().c_str(), words.data());
    throw Error("cannot start again with RenderDoc: {}", std::strerror(errno));
}

std::filesystem::path LastCapture() {
    const std::uint32_t last = Api()->GetNumCaptures() - 1;
    std::uint32_t length = 0;
    Api()->GetCapture(last, nullptr, &length, nullptr);
    std::vector<char> name(length + 1);
    Api()->GetCapture(last, name.data(), &length, nullptr);
    return name.data();
}

}  // namespace

bool IsLoaded() {
    return Api() != nullptr;
}

bool IsCapturing() {
    return IsLoaded() && Api()->IsFrameCapturing() != 0;
}

void Load() {
    if (IsLoaded()) return;
    const char* const chosen = std::getenv("ORRERY_RENDERDOC");
    const std::string library = chosen ? chosen : "librenderdoc.so";
    if (std::getenv(kRestarted) || !dlopen(library.c_str(), RTLD_LAZY)) {
        throw Error(
            "a capture needs RenderDoc, and {} cannot be loaded. Install it (on Debian, the "
            "package renderdoc), or set ORRERY_RENDERDOC to the path of its librenderdoc.so",
            library);
    }
    const char* const others = std::getenv("LD_PRELOAD");
    setenv("LD_PRELOAD", (others ? others + (':' + library) : library).c_str(), 1);
    setenv(kRestarted, "1", 1);
    Restart();
}

void Capture(const std::filesystem::path& file, const std::function<void()>& draw) {
    Api()->StartFrameCapture(nullptr, nullptr);
    try {
        draw();
    } catch (...) {
        Api()->EndFrameCapture(nullptr, nullptr);
        throw;
    }
    if (Api()->EndFrameCapture(nullptr, nullptr) == 0)
        throw Error("{}: RenderDoc could not capture this driver's frame", file.string());

    namespace fs = std::filesystem;
    const fs::path made = LastCapture();
    const fs::path draft = DraftOf(file);
    std::error_code error;
    std::error_code ignored;
    if (fs::copy_file(made, draft, error)) fs::rename(draft, file, error);
    fs::remove(draft, ignored);
    // RenderDoc's own window, if it is watching, is about to open its copy.
    if (Api()->IsTargetControlConnected() == 0) fs::remove(made, ignored);
    if (error) throw Error("{}: cannot be written: {}", file.string(), error.message());
}

}  // namespace orrery::renderdoc
