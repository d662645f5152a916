#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "nclgl/Maths.h"
#include "renderer/Quality.h"

namespace orrery {

class App;

/// What the command line asked for.
struct Options {
    void (*command)(const App&, const Options&) = nullptr;
    std::string scene;  ///< Empty for the default.
    std::filesystem::path output;
    glm::ivec2 size{1280, 720};
    double time = 0.0;
    std::uint64_t seed = 0;
    std::optional<std::string> camera;
    std::optional<glm::vec3> eye;
    std::optional<glm::vec3> target;
    std::optional<float> fov;
    std::optional<std::string> view;
    std::optional<std::filesystem::path> sky;
    std::optional<Quality> quality;  ///< Without one, files are high and the window chooses.
    std::vector<std::pair<std::string, std::string>> settings;
    int frames = 30;
    bool json = false;
};

}  // namespace orrery
