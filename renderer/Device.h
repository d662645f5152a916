// The one place for what differs between drivers, each difference with its reason.
#pragma once

#include <cstddef>

#include "nclgl/gl/Driver.h"

namespace orrery::device {

/// llvmpipe silently ends a shader's loops after 65,535 iterations in all. A light list longer than
/// this is walked nine lights to an iteration, which covers Light::kMost.
inline constexpr std::size_t kMostLoopIterations = 50'000;

/// Anisotropic filtering is nearly free on a GPU, and makes llvmpipe's G-buffer four times as slow.
inline float Anisotropy() {
    return gl::IsSoftwareDevice() ? 1.0f : 8.0f;
}

/// A software driver is never fluid above `low`, and would take many seconds of compiling to find
/// that out.
inline bool IsWorthTryingHigh() {
    return !gl::IsSoftwareDevice();
}

}  // namespace orrery::device
