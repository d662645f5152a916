#include "nclgl/animation/Animator.h"

#include <algorithm>

namespace orrery {

void Animator::Play(const Playback& playback, float fadeSeconds) {
    std::erase_if(entries_,
                  [&](const Entry& entry) { return entry.playback.start >= playback.start; });
    entries_.push_back({playback, fadeSeconds});
}

float Animator::Entry::WeightAt(double time) const {
    const auto elapsed = static_cast<float>(time - playback.start);
    if (elapsed >= fadeSeconds) return 1.0f;
    return elapsed <= 0.0f ? 0.0f : glm::smoothstep(0.0f, fadeSeconds, elapsed);
}

void Animator::Entry::Apply(double time, Pose& pose) const {
    if (!playback.clip) return;
    const double duration = playback.clip->Duration();
    double seconds = (time - playback.start) * playback.rate + playback.phase * duration;
    if (playback.loop && duration > 0.0) seconds -= duration * std::floor(seconds / duration);
    playback.clip->Apply(static_cast<float>(seconds), pose);
}

void Animator::Evaluate(double time, const Pose& rest, Pose& pose) const {
    // The last clip to have faded in fully hides all those before it.
    std::size_t first = entries_.size();
    while (first > 0 && entries_[first - 1].WeightAt(time) < 1.0f) --first;
    pose = rest;
    if (first > 0) entries_[first - 1].Apply(time, pose);

    for (std::size_t i = first; i < entries_.size() && entries_[i].WeightAt(time) > 0.0f; ++i) {
        incoming_ = rest;
        entries_[i].Apply(time, incoming_);
        Blend(pose, incoming_, entries_[i].WeightAt(time));
    }
}

}  // namespace orrery
