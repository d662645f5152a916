#pragma once

#include <filesystem>
#include <string_view>
#include <vector>

#include "nclgl/Maths.h"

namespace orrery {

/// A text file with one `x y z` to a line, as it is typed or as a spreadsheet saves it.
struct PointsFile {
    static constexpr std::size_t kMostPoints = 100'000;

    std::filesystem::path file{};
    std::vector<glm::vec3> points{};
    std::vector<int> lines{};  ///< Of each point.

    /// Throws Error, naming the line.
    static PointsFile Read(const std::filesystem::path& file);

    /// `file:line` of that point or, past the end, of the last.
    std::string Where(std::size_t point) const;
    [[noreturn]] void Fail(std::size_t point, std::string_view cause) const;
};

}  // namespace orrery
