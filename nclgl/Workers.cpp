#include "nclgl/Workers.h"

#include <utility>

namespace orrery {

Workers::Workers() {
    for (unsigned core = 1; core < std::thread::hardware_concurrency(); ++core) {
        threads_.emplace_back([this](const std::stop_token& stop) {
            std::unique_lock lock(mutex_);
            while (changed_.wait(lock, stop, [this] { return taken_ < count_; })) Work(lock);
        });
    }
}

void Workers::Share(std::size_t count, const std::function<void(std::size_t)>& work) {
    std::unique_lock lock(mutex_);
    work_ = &work;
    count_ = count;
    taken_ = finished_ = 0;
    if (count > 1) changed_.notify_all();
    Work(lock);
    changed_.wait(lock, [this] { return finished_ == count_; });
    if (error_) std::rethrow_exception(std::exchange(error_, nullptr));
}

void Workers::Work(std::unique_lock<std::mutex>& lock) {
    while (taken_ < count_) {
        const std::size_t number = taken_++;
        lock.unlock();
        try {
            (*work_)(number);
            lock.lock();
        } catch (...) {
            lock.lock();
            error_ = std::current_exception();
        }
        if (++finished_ == count_) changed_.notify_all();
    }
}

}  // namespace orrery
