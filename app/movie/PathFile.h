#pragma once

#include <filesystem>
#include "app/movie/Film.h"

namespace orrery {

inline constexpr int kPathFileVersion = 1;

/// What the names in a path file may refer to.
struct PathNames {
    SceneNode& root;
    const Settings& settings;
    std::vector<std::string> views;
};

/// Throws Error, naming the line.
Film ReadPathFile(const std::filesystem::path& file, const PathNames& names);

/// A file that flies through the places, and with the lenses, of these keys.
std::string PathFileText(std::span<const PathKey> keys, double duration);

}  // namespace orrery
