#include "renderer/inspect/FrameRecorder.h"

#include <algorithm>

#include "nclgl/gl/Driver.h"
#include "nclgl/gl/Hooks.h"
#include "renderer/Renderer.h"

namespace orrery {
namespace {

template <class T>
void AddOnce(std::vector<T>& list, T item) {
    if (std::ranges::count(list, item) == 0) list.push_back(item);
}

/// Of those that share a name, the first or the last keeps it, and the rest get numbers.
template <class Item>
void NumberRepeats(std::vector<Item>& items, char separator, bool lastKeepsIt) {
    std::map<std::string, std::vector<Item*>> byName;
    for (Item& item : items) byName[item.name].push_back(&item);
    for (const auto& [name, same] : byName) {
        for (std::size_t i = 0; i < same.size(); ++i) {
            if (i != (lastKeepsIt ? same.size() - 1 : 0))
                same[i]->name += separator + std::to_string(i + 1);
        }
    }
}

void AddFiles(const gl::Shader& shader, std::vector<ShaderFile>& files) {
    for (const gl::ShaderSource& source : shader.Sources()) {
        for (const std::filesystem::path& path : source.Files()) {
            if (std::ranges::count(files, path, &ShaderFile::path) > 0) continue;
            const std::string whole = path.generic_string();
            const std::size_t folder = whole.rfind("/shaders/");
            files.push_back(
                {folder == std::string::npos ? path.filename().string() : whole.substr(folder + 1),
                 path, path == source.Files().front()});
        }
    }
    // A fragment shader says most about its pass, so it comes first.
    std::ranges::stable_sort(files, {}, [](const ShaderFile& file) {
        return std::pair(!file.isStage, file.path.extension() != ".frag");
    });
}

}  // namespace

FrameRecorder::FrameRecorder(Renderer& renderer, std::string stopAfter)
    : StepWatcher(renderer.Graph()), context_(renderer.context_), stopAfter_(std::move(stopAfter)) {
    context_.isDissected = true;
    timer_.SetEnabled(true);
}

void FrameRecorder::BeforeRun() {
    record_ = {};
    passOf_.clear();
    targetOf_.clear();
    for (const Step& step : Graph().Steps()) {
        if (step.IsNeeded()) AddStep(step);
    }
    NumberRepeats(record_.passes, ' ', false);
    NumberRepeats(record_.targets, '-', true);
    ChoosePictures();
    gl::Finish();
    stopwatch_.Lap();
    timer_.Begin();
}

void FrameRecorder::AddStep(const Step& step) {
    std::vector<RecordedPass>& passes = record_.passes;
    const Section& section = step.GetSection();
    const bool isMirror = section.phase == Section::Phase::Mirror;
    if (passes.empty() || passes.back().pass != &step.GetPass() ||
        passes.back().section != section) {
        passes.push_back(
            {step.GetPass().Name() + (isMirror ? " (mirror)" : ""), &step.GetPass(), section});
    }
    RecordedPass& pass = passes.back();
    const std::size_t index = passOf_[&step] = passes.size() - 1;

    for (const Step::Input& input : step.Inputs()) {
        const std::size_t maker = PassOf(Graph().MakerOf(input.target));
        if (maker == index) continue;
        AddOnce(pass.needs, maker);
        if (Graph().OutputOf(input.target)) AddOnce(pass.inputs, targetOf_.at(input.target.index));
    }
    for (const Target target : step.Outputs()) {
        if (!target) continue;
        const Output* output = Graph().OutputOf(target);
        const bool needsPrefix = isMirror && output->name != "mirror";
        pass.outputs.push_back(targetOf_[target.index] = record_.targets.size());
        record_.targets.push_back({(needsPrefix ? "mirror-" : "") + output->name, output,
                                   &Graph().TextureOf(target), section.view, index});
    }
}

void FrameRecorder::ChoosePictures() {
    for (RecordedPass& pass : record_.passes) {
        if (pass.outputs.empty()) continue;
        const auto viewable = std::ranges::find_if(pass.outputs, [this](std::size_t output) {
            return record_.targets[output].output->encoding != Encoding::Hidden;
        });
        pass.shown = viewable == pass.outputs.end() ? pass.outputs.front() : *viewable;
        // A picture is made by `combine`, or from another picture: it is then the pass's last
        // target, and as large as the one before or as the frame.
        const RecordedTarget* before = record_.Before(pass);
        const bool readsPicture = before && record_.passes[before->maker].isPicture;
        for (const std::size_t output : pass.outputs) {
            const gl::TextureSpec& spec = record_.targets[output].texture->Spec();
            if (!readsPicture || IsDepthFormat(spec.format)) continue;
            pass.shown = output;
            pass.isPicture = spec.size == before->texture->Spec().size;
        }
        const Output& shown = *record_.targets[*pass.shown].output;
        pass.isPicture |= shown.name == "combine" || shown.format == kDisplayFormat;
    }
}

bool FrameRecorder::Before(const Step& step) {
    const std::size_t index = PassOf(step);
    if (index > 0 && record_.passes[index - 1].name == stopAfter_) return false;
    drawCallsBefore_ = context_.drawer.DrawCalls();
    trianglesBefore_ = context_.drawer.Triangles();
    shaders_.clear();
    gl::hooks.onShader = [this](const gl::Shader& shader) { AddOnce(shaders_, &shader); };
    return true;
}

void FrameRecorder::After(const Step& step) {
    RecordedPass& pass = record_.passes[PassOf(step)];
    pass.hasRun = true;
    pass.drawCalls += context_.drawer.DrawCalls() - drawCallsBefore_;
    pass.triangles += context_.drawer.Triangles() - trianglesBefore_;
    for (const gl::Shader* shader : shaders_) AddFiles(*shader, pass.shaders);
    for (const Target output : step.Outputs()) {
        if (!output) continue;
        RecordedTarget& target = record_.targets[targetOf_.at(output.index)];
        target.isDrawn = true;
        if (context_.drawer.LastView()) target.view = context_.drawer.LastView();
    }
    timer_.Mark(pass.name);
}

FrameRecord FrameRecorder::Finish() {
    gl::Finish();
    record_.milliseconds = stopwatch_.Milliseconds();
    for (const PassTime& time : timer_.Read())
        std::ranges::find(record_.passes, time.name, &RecordedPass::name)->milliseconds =
            time.milliseconds;
    return record_;
}

FrameRecord RecordFrame(Renderer& renderer, const FrameData& frame) {
    FrameRecorder recorder(renderer);
    renderer.ForgetCaches();
    renderer.RenderScene(frame);
    return recorder.Finish();
}

}  // namespace orrery
