#pragma once

#include <chrono>

namespace orrery {

/// Wall-clock time, for measuring and for pacing the window. Scenes never read it.
class Stopwatch {
public:
    double Seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }
    double Milliseconds() const { return Seconds() * 1000.0; }

    /// Returns the seconds so far and starts again.
    double Lap() {
        const double seconds = Seconds();
        start_ = Clock::now();
        return seconds;
    }

private:
    using Clock = std::chrono::steady_clock;
    Clock::time_point start_ = Clock::now();
};

}  // namespace orrery
