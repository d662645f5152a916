#include "app/window/LiveStage.h"

#include <algorithm>

#include "nclgl/Error.h"
#include "nclgl/Progress.h"
#include "nclgl/gl/Shader.h"
#include "nclgl/platform/FileWatch.h"
#include "nclgl/platform/Files.h"

namespace orrery {
namespace {

constexpr double kSecondsBetweenChecks = 0.1;

bool IsShader(const std::filesystem::path& file) {
    constexpr std::array kExtensions{".vert", ".geom", ".frag", ".comp", ".glsl", ".h"};
    return std::ranges::count(kExtensions, Extension(file)) > 0;
}

}  // namespace

LiveStage::LiveStage(const App& app, const Options& options)
    : app_(app), shown_(options), wanted_(options) {
    StartLoad();
}

LiveStage::~LiveStage() {
    if (!IsLoading()) return;
    progress::Abandon(true);
    loading_.wait();
    progress::Abandon(false);
}

void LiveStage::StartLoad() {
    stale_ = false;
    started_ = wanted_;
    loading_ =
        std::async(std::launch::async, [this] { return std::make_unique<Stage>(app_, started_); });
}

bool LiveStage::Await(double seconds) {
    if (!stage_ &&
        loading_.wait_for(std::chrono::duration<double>(seconds)) == std::future_status::ready)
        FinishLoad();
    return stage_ != nullptr;
}

void LiveStage::FinishLoad() {
    std::unique_ptr<Stage> stage = loading_.get();
    auto controls = std::make_unique<Controls>(*stage);
    if (stage_) {
        const bool isSameScene = started_.scene == shown_.scene;
        stage->CarryOn(*stage_, isSameScene);
        if (isSameScene) controls->CarryOn(*controls_);
        controls->overlay.Note("loaded " + stage->sceneName);
        Report("loaded " + stage->sceneName);
    }
    if (quality_) quality_->Govern(stage->settings);
    if (!quality_ && !started_.quality) quality_.emplace(stage->settings);
    controls_ = std::move(controls);
    stage_ = std::move(stage);
    shown_ = started_;
    problemSecondsLeft_ = 0.0;
}

void LiveStage::Update(double seconds) {
    if (quality_ && !IsLoading() && seconds > 0.0) quality_->OnFrame(seconds);
    problemSecondsLeft_ -= seconds;
    sinceCheck_ += seconds;
    if (sinceCheck_ > kSecondsBetweenChecks) CheckFiles();

    if (IsLoading() && loading_.wait_for(std::chrono::seconds(0)) == std::future_status::ready) {
        try {
            FinishLoad();
        } catch (const std::exception& error) {
            problem_ = error.what();
            problemSecondsLeft_ = INFINITY;
            Report(problem_);
            // A dropped file that will not open is forgotten; a broken edit stands until it is
            // mended.
            if (started_.scene != shown_.scene || started_.sky != shown_.sky) {
                problemSecondsLeft_ = 10.0;
                if (!stale_) wanted_ = shown_;
            }
        }
    }
    if (stale_ && !IsLoading()) StartLoad();
}

void LiveStage::CheckFiles() {
    sinceCheck_ = 0.0;
    for (const std::filesystem::path& file : TakeChangedFiles()) {
        if (IsShader(file)) {
            gl::Shader::ReloadAll();
            controls_->overlay.Note("loaded " + file.filename().string());
        } else {
            stale_ = true;
        }
    }
}

void LiveStage::Open(const std::filesystem::path& file) {
    stale_ = true;
    if (Extension(file) == ".hdr" || Extension(file) == ".exr" ||
        std::filesystem::is_directory(file)) {
        wanted_ = shown_;
        wanted_.sky = file;
        return;
    }
    // The old scene's camera and settings would mean nothing to the new one.
    wanted_ = {};
    wanted_.command = shown_.command;
    wanted_.scene = file.string();
    wanted_.sky = shown_.sky;
    wanted_.quality = shown_.quality;
}

std::string LiveStage::Problem() const {
    return problemSecondsLeft_ > 0.0 ? problem_ : gl::Shader::ReloadError();
}

}  // namespace orrery
