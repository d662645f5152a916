#include "scenes/nodes/TrackPath.h"

#include <algorithm>

#include "nclgl/Error.h"

namespace orrery {
namespace {

constexpr float kFrameSpacing = 2.0f;

std::vector<std::size_t> DistinctRows(const PointsFile& file) {
    const auto repeats = [&file](std::size_t a, std::size_t b) {
        return glm::distance(file.points[a], file.points[b]) < 0.01f;
    };
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < file.points.size(); ++row) {
        if (rows.empty() || !repeats(row, rows.back())) rows.push_back(row);
    }
    while (rows.size() > 1 && repeats(rows.back(), 0)) rows.pop_back();
    if (rows.size() < TrackPath::kFewestPoints) {
        file.Fail(file.points.size(),
                  fmt::format("ends after {} different points; a track needs at least {}",
                              rows.size(), TrackPath::kFewestPoints));
    }
    return rows;
}

Spline SplineThrough(const PointsFile& file, const std::vector<std::size_t>& rows) {
    std::vector<glm::vec3> points;
    points.reserve(rows.size());
    for (const std::size_t row : rows) points.push_back(file.points[row]);
    Spline spline(points);
    if (spline.Length() < TrackPath::kShortest || spline.Length() > TrackPath::kLongest) {
        throw Error("{}: a lap is {:.0f} m, and must be from {} to {} m; are the points in metres?",
                    file.file.string(), spline.Length(), TrackPath::kShortest, TrackPath::kLongest);
    }
    return spline;
}

/// The part of `vector` at right angles to a unit axis.
glm::vec3 Across(glm::vec3 vector, glm::vec3 axis) {
    return vector - axis * glm::dot(vector, axis);
}

/// The roll about the frame's forward axis that would bring its up nearest to `up`.
float RollTo(const TrackFrame& frame, glm::vec3 up) {
    return std::atan2(glm::dot(up, frame.right), glm::dot(up, frame.up));
}

void SetUp(TrackFrame& frame, glm::vec3 up) {
    frame.up = NormaliseOr(Across(up, frame.forward), Facing(frame.forward) * kUp);
    frame.right = glm::cross(frame.forward, frame.up);
}

}  // namespace

TrackPath TrackPath::Read(const std::filesystem::path& file, const std::filesystem::path& upFile) {
    return TrackPath(PointsFile::Read(file),
                     upFile.empty() ? PointsFile() : PointsFile::Read(upFile));
}

TrackPath::TrackPath(const PointsFile& points, const PointsFile& ups)
    : rows_(DistinctRows(points)),
      source_(points),
      spline_(SplineThrough(points, rows_)),
      frames_(static_cast<std::size_t>(std::ceil(Length() / kFrameSpacing))) {
    for (int i = 0; i < FrameCount(); ++i) {
        const double distance = static_cast<double>(Spacing()) * i;
        frames_[Slot(i)] = {spline_.At(distance), spline_.DirectionAt(distance)};
        extent_.Add(Frame(i).position);
    }
    for (int i = 0; i < FrameCount(); ++i) {
        if (glm::dot(Frame(i - 1).forward, Frame(i + 1).forward) < -0.8f)
            throw Error("{}: the track doubles back on itself here",
                        Where(static_cast<double>(Spacing()) * (i + 1)));
    }
    Level();
    if (!ups.file.empty() || !ups.points.empty()) Bank(ups);
    for (int i = 0; i < FrameCount(); ++i) {
        frames_[Slot(i)].curvature =
            glm::dot(Frame(i + 1).forward - Frame(i - 1).forward, Frame(i).right) /
            (2.0f * Spacing());
    }
}

void TrackPath::Roll(int index, float radians) {
    TrackFrame& frame = frames_[Slot(index)];
    SetUp(frame, frame.up * std::cos(radians) + frame.right * std::sin(radians));
}

void TrackPath::Level() {
    const auto isGentle = [](const TrackFrame& frame) { return std::abs(frame.forward.y) < 0.8f; };
    const int first = static_cast<int>(std::ranges::find_if(frames_, isGentle) - frames_.begin());
    SetUp(frames_[Slot(first)], kUp);
    for (int i = first + 1, lastLevel = first; i <= first + FrameCount(); ++i) {
        TrackFrame& frame = frames_[Slot(i)];
        SetUp(frame, glm::quat(Frame(i - 1).forward, frame.forward) * Frame(i - 1).up);
        if (i < first + FrameCount() && !(isGentle(frame) && frame.up.y > 0.0f)) continue;
        // Whatever roll has built up since it was last level is taken out evenly along the way.
        const float roll = RollTo(frame, kUp);
        for (int j = lastLevel + 1; j <= i; ++j)
            Roll(j, roll * static_cast<float>(j - lastLevel) / static_cast<float>(i - lastLevel));
        lastLevel = i;
    }
}

void TrackPath::Bank(const PointsFile& ups) {
    // Either file may repeat its first row at the end.
    std::size_t count = ups.points.size();
    if (count == source_.points.size() + 1 && ups.points.back() == ups.points.front()) --count;
    if (count != source_.points.size() && count != rows_.back() + 1) {
        ups.Fail(source_.points.size(),
                 fmt::format("has {} up-vectors, but {} has {} points", ups.points.size(),
                             source_.file.string(), source_.points.size()));
    }
    std::vector<float> rolls;
    for (std::size_t point = 0; point < rows_.size(); ++point) {
        const TrackFrame frame = At(spline_.DistanceTo(point));
        const glm::vec3 up = NormaliseOr(ups.points[rows_[point]], frame.forward);
        if (glm::length(Across(up, frame.forward)) < 0.05f)
            ups.Fail(rows_[point], "this up-vector is zero, or points along the track");
        rolls.push_back(RollTo(frame, up));
    }

    // A cubic through those rolls, each the short way round from the last, that never overshoots.
    const auto gap = [this](std::size_t point) {
        return static_cast<float>(spline_.DistanceTo(point + 1) - spline_.DistanceTo(point));
    };
    const auto change = [&rolls](std::size_t point) {
        return std::remainder(rolls[(point + 1) % rolls.size()] - rolls[point], 2.0f * kPi);
    };
    const auto rate = [&](std::size_t point) {
        const std::size_t before = (point + rolls.size() - 1) % rolls.size();
        const float in = change(before) / gap(before);
        const float out = change(point % rolls.size()) / gap(point % rolls.size());
        return MonotoneSlope(in, out);
    };
    for (int i = 0; i < FrameCount(); ++i) {
        const double distance = static_cast<double>(Spacing()) * i;
        const std::size_t point = spline_.PointBefore(distance);
        const float t = static_cast<float>(distance - spline_.DistanceTo(point)) / gap(point);
        Roll(i, rolls[point] + Hermite(change(point), gap(point) * rate(point),
                                       gap(point) * rate(point + 1), t));
    }
}

TrackFrame TrackPath::At(double distance) const {
    const int index = IndexAt(distance);
    const auto t = static_cast<float>(distance / Spacing() - index);
    const TrackFrame& a = Frame(index);
    const TrackFrame& b = Frame(index + 1);
    // A cubic, so that what rides the track feels no corners.
    TrackFrame frame{
        .position = a.position + Hermite(b.position - a.position, a.forward * Spacing(),
                                         b.forward * Spacing(), t),
        .forward = NormaliseOr(glm::mix(a.forward, b.forward, t), a.forward),
        .curvature = glm::mix(a.curvature, b.curvature, t)};
    SetUp(frame, glm::mix(a.up, b.up, t));
    return frame;
}

std::vector<glm::vec3> TrackPath::Outline() const {
    constexpr int kPoints = 120;
    std::vector<glm::vec3> points;
    points.reserve(kPoints);
    for (int i = 0; i < kPoints; ++i)
        points.push_back(At(static_cast<double>(Length()) * i / kPoints).position);
    return points;
}

TrackPath::Place TrackPath::Locate(glm::vec3 point, double near) const {
    const auto gap = [&](int index) { return glm::distance(point, Frame(index).position); };
    int index = IndexAt(near + Spacing() / 2.0f);
    for (const int step : {1, -1}) {
        while (gap(index + step) < gap(index)) index += step;
    }
    if (glm::dot(point - Frame(index).position, Frame(index).forward) < 0.0f) --index;

    const TrackFrame& a = Frame(index);
    const TrackFrame& b = Frame(index + 1);
    const glm::vec3 chord = b.position - a.position;
    const float t =
        std::clamp(glm::dot(point - a.position, chord) / glm::dot(chord, chord), 0.0f, 1.0f);
    const glm::vec3 right = glm::mix(a.right, b.right, t);
    const glm::vec3 offset =
        Across(point - (a.position + chord * t), glm::normalize(glm::mix(a.up, b.up, t)));
    return {(index + static_cast<double>(t)) * Spacing(),
            std::copysign(glm::length(offset), glm::dot(offset, right)),
            NormaliseOr(offset, a.right)};
}

std::string TrackPath::Where(double distance) const {
    return source_.Where(rows_[spline_.PointBefore(distance)]);
}

}  // namespace orrery
