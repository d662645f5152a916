#pragma once

#include <atomic>
#include <cstdint>

namespace orrery {

/// A number that tells an object from all others, its own copies included. Sorting by it, rather
/// than by address, gives the same order in every run.
class Serial {
public:
    Serial() = default;
    Serial(const Serial& /*other*/) {}
    Serial& operator=(const Serial& /*other*/) { return *this; }

    std::uint32_t Value() const { return value_; }

private:
    static inline std::atomic<std::uint32_t> issued{0};
    std::uint32_t value_ = issued++;
};

}  // namespace orrery
