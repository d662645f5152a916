#include "nclgl/Progress.h"

#include <atomic>
#include <mutex>

#include "nclgl/Error.h"

namespace orrery::progress {
namespace {

std::mutex mutex;
State state;
std::atomic<bool> isAbandoned = false;

}  // namespace

void Report(std::string activity, double share) {
    if (isAbandoned) throw Error("the load was abandoned");
    const std::scoped_lock lock(mutex);
    state = {std::move(activity), share};
}

State Current() {
    const std::scoped_lock lock(mutex);
    return state;
}

void Abandon(bool abandoned) {
    isAbandoned = abandoned;
}

}  // namespace orrery::progress
