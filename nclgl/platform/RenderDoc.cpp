#include "nclgl/platform/RenderDoc.h"

#include <vector>

#include <renderdoc_app.h>
#include <cstdlib>

#include "nclgl/platform/Files.h"
#include "nclgl/platform/RenderDocLibrary.h"

namespace orrery::renderdoc {
namespace {

const RENDERDOC_API_1_1_2* Api() {
    static void* api = nullptr;
    if (const auto getApi = api ? nullptr : reinterpret_cast<pRENDERDOC_GetAPI>(FindEntryPoint()))
        getApi(eRENDERDOC_API_Version_1_1_2, &api);
    return static_cast<const RENDERDOC_API_1_1_2*>(api);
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
    const std::string library = chosen ? chosen : UsualLibrary();
    Inject(library);
    if (IsLoaded()) return;
    throw Error(
        "a capture needs RenderDoc, and {} cannot be loaded. Install it (on Debian, the "
        "package renderdoc), or set ORRERY_RENDERDOC to the path of its library",
        library);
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
