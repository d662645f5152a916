#include "scenes/race/TrackSettings.h"

#include "nclgl/platform/Files.h"

namespace orrery::race {

TrackPath ChooseTrack(Settings& settings, std::string_view name) {
    const std::string points = *settings.AddFile("track", "Control points, one x y z to a line");
    const std::string ups = *settings.AddFile("track_up", "An up-vector for each, which banks it");
    if (!points.empty()) return TrackPath::Read(points, ups);
    return TrackPath::Read(
        FindResource(fmt::format("tracks/{}.txt", name)),
        ups.empty() ? FindResource(fmt::format("tracks/{}_up.txt", name)).string() : ups);
}

std::vector<glm::vec3> Outline(const TrackPath& path) {
    constexpr int kPoints = 120;
    std::vector<glm::vec3> points;
    points.reserve(kPoints);
    for (int i = 0; i < kPoints; ++i)
        points.push_back(path.At(static_cast<double>(path.Length()) * i / kPoints).position);
    return points;
}

}  // namespace orrery::race
