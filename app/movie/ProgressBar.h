#pragma once

#include "nclgl/Stopwatch.h"

namespace orrery {

/// Shows on standard error how much of a film is done and how long the rest will take: as one line
/// that is redrawn on a terminal, and as a line every few seconds in a log.
class ProgressBar {
public:
    explicit ProgressBar(int total) : total_(total) {}
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    void Step();

private:
    int total_;
    int done_ = 0;
    Stopwatch sinceFirst_;  // The first frame also compiles the shaders, so it is no guide.
    Stopwatch sinceShown_;
};

}  // namespace orrery
