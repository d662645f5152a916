#pragma once

#include "nclgl/animation/Clip.h"

namespace orrery {

/// How one instance plays a clip.
struct Playback {
    const Clip* clip = nullptr;  ///< Null for the rest pose.
    float rate = 1.0f;           ///< Negative plays backwards.
    float phase = 0.0f;          ///< How far through the clip it starts, from 0 to 1.
    bool loop = true;            ///< False holds the last frame.
    double start = 0.0;          ///< The scene's time at which it begins.
};

/// Plays clips one after another, fading from each to the next. The pose is a function of the time
/// alone, so a film can seek in it.
class Animator {
public:
    /// Forgets whatever was to begin at or after `playback.start`.
    void Play(const Playback& playback, float fadeSeconds = 0.0f);

    /// `pose` is overwritten with `rest`, and then with whatever the clips move.
    void Evaluate(double time, const Pose& rest, Pose& pose) const;

private:
    struct Entry {
        Playback playback;
        float fadeSeconds;

        float WeightAt(double time) const;
        void Apply(double time, Pose& pose) const;
    };

    std::vector<Entry> entries_;
    mutable Pose incoming_;  // Kept so that a fade does not allocate.
};

}  // namespace orrery
