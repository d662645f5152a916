#include "app/movie/Film.h"

#include <algorithm>
#include "nclgl/Text.h"
#include "renderer/Renderer.h"

namespace orrery {

std::string_view ViewSetBy(std::span<const Cue> cues) {
    std::string_view view = Renderer::kFinalView;
    for (const Cue& cue : cues) {
        if (cue.view) view = *cue.view;
    }
    return view;
}

std::span<const Cue> Film::CuesBy(double time) const {
    return {cues.begin(), std::ranges::upper_bound(cues, path.Within(time), {}, &Cue::time)};
}

void Film::DrawFade(Canvas& canvas, double time) const {
    // The canvas blends linear light, in which an even fade is roughly a square.
    const float brightness = path.Brightness(time);
    if (brightness < 1.0f)
        canvas.Box({-canvas.Size(), 3.0f * canvas.Size()},
                   {0.0f, 0.0f, 0.0f, 1.0f - brightness * brightness});
}

void Film::DrawCaption(Canvas& canvas, double time) const {
    const std::span reached = CuesBy(time);
    const auto cue = std::find_if(reached.rbegin(), reached.rend(),
                                  [](const Cue& each) { return each.caption; });
    if (cue == reached.rend() || cue->caption->empty()) return;
    if (cue->seconds && path.Within(time) >= cue->time + *cue->seconds) return;

    const float size = std::min(canvas.Size().y, canvas.Size().x) / 28.0f;
    const std::string text =
        Wrap(*cue->caption, static_cast<std::size_t>(1.6f * canvas.Size().x / size), 8);
    const auto moreLines = static_cast<float>(std::ranges::count(text, '\n'));
    // It stays clear of the window's status line.
    const float lowest =
        std::min(0.91f * canvas.Size().y, std::max(canvas.Size().y - 52.0f, canvas.Size().y / 2));
    canvas.Text({canvas.Size().x / 2, lowest - 1.35f * size * moreLines}, text,
                {size, Paint(1.0f), TextStyle::Align::Centre, {0.003f, 0.003f, 0.008f, 0.93f}});
}

}  // namespace orrery
