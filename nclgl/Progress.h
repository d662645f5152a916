// How far a load has got. Loaders report it from any thread, and the app shows it from another.
#pragma once

#include <string>

namespace orrery::progress {

struct State {
    std::string activity;  ///< Such as `reading ship.obj`.
    double share = 0.0;    ///< Of that activity, from 0 to 1.
};

/// Throws Error while loads are abandoned, which is how they are cut short.
void Report(std::string activity, double share);
State Current();
void Abandon(bool abandoned);

}  // namespace orrery::progress
