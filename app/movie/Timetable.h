#pragma once

#include <span>
#include <vector>
#include "app/movie/PathKey.h"

namespace orrery {

/// When a camera reaches each key of a path, and leaves it.
struct Timetable {
    /// What a leg gets where nothing says how long the path takes.
    static constexpr double kUsualLegSeconds = 3.0;

    /// Between keys that have a time, the seconds are shared out by the `lengths` of the legs, so
    /// that the speed is constant. Throws Error if there are none to share.
    Timetable(std::span<const PathKey> keys, std::span<const double> lengths,
              std::optional<double> wanted);
    Timetable() = default;

    /// Of the leg from that key to the next.
    double Seconds(std::size_t leg) const { return arrivals[leg + 1] - departures[leg]; }

    std::vector<double> arrivals;
    std::vector<double> departures;
    double duration = 0.0;
};

}  // namespace orrery
