#include "scenes/nodes/Meshes.h"
#include "scenes/nodes/Track.h"
#include "tests/support/Games.h"

namespace orrery {
namespace {

TEST(TrackPath, ACircleHasItsLengthAndCurvature) {
    const TrackPath path(Circle(100.0f));
    EXPECT_NEAR(path.Length(), 200.0f * kPi, 0.05f);
    for (const double distance : {0.0, 77.7, -30.0, 5000.0}) {
        const TrackFrame frame = path.At(distance);
        EXPECT_NEAR(frame.curvature, 0.01f, 3e-4f);
        EXPECT_TRUE(Near(frame.Point({100.0f, 0.0f}), {}, 0.1f));
    }
}

TEST(TrackPath, EqualDistancesAreEqualStepsHoweverUnevenThePoints) {
    const PointsFile points{
        .points = {{0, 0, 0}, {3, 0, -2}, {200, 9, -60}, {204, 9, 90}, {20, 0, 99}}};
    const Spline spline(points.points);
    for (std::size_t i = 0; i < 5; ++i)
        EXPECT_TRUE(Near(spline.At(spline.DistanceTo(i)), points.points[i], 1e-3f));
    const TrackPath path(points);
    for (int i = 0; i < static_cast<int>(2 * path.Length()); ++i) {
        ASSERT_NEAR(glm::distance(spline.At(0.5 * i), spline.At(0.5 * i + 0.05)), 0.05, 1e-4);
        ASSERT_TRUE(Near(path.At(0.5 * i).position, spline.At(0.5 * i), 0.1f));
    }
}

TEST(TrackPath, AClimbingSpiralStaysLevel) {
    const TrackPath path(Curve(60, [](float a) {
        return glm::vec3(60 * std::cos(3 * a), 40 * std::sin(a), 60 * std::sin(3 * a));
    }));
    for (int i = 0; i < path.FrameCount(); ++i) ASSERT_NEAR(path.Frame(i).right.y, 0.0f, 1e-4f);
}

TEST(TrackPath, AVerticalLoopIsRiddenWithNoTwist) {
    const TrackPath path(
        Curve(24, [](float a) { return 50.0f * glm::vec3(0, -std::cos(a), -std::sin(a)); }));
    for (int i = 0; i < path.FrameCount(); ++i)
        ASSERT_TRUE(Near(path.Frame(i).right, kRight, 1e-3f));
    EXPECT_LT(path.At(path.Length() / 2).up.y, -0.99f);
}

TEST(TrackPath, FramesNeverJumpEvenOnAKnot) {
    const TrackPath path(Curve(40, [](float a) {
        return 60.0f * glm::vec3(std::sin(a) + 2 * std::sin(2 * a),
                                 std::cos(a) - 2 * std::cos(2 * a), std::sin(3 * a));
    }));
    for (int i = 0; i < path.FrameCount(); ++i)
        ASSERT_GT(glm::dot(path.Frame(i).up, path.Frame(i + 1).up), 0.99f);
}

TEST(TrackPath, UpVectorsBankIt) {
    PointsFile ups = Circle(1.0f);
    for (glm::vec3& up : ups.points) up = 5.0f * (kUp - up);
    const TrackPath path(Circle(100.0f), ups);
    for (int i = 0; i < path.FrameCount(); ++i)
        ASSERT_NEAR(path.Frame(i).right.y, -std::sqrt(0.5f), 1e-3f);
}

TEST(TrackPath, LocatingKeepsToTheLevelAndTheLap) {
    const TrackPath eight(Curve(32, [](float a) {
        return glm::vec3(200 * std::sin(a), 4 * std::cos(a), 90 * std::sin(2 * a));
    }));
    const double half = eight.Length() / 2;
    EXPECT_NEAR(eight.Locate({}, 2 * half - 20).distance, 2 * half, 0.05);
    EXPECT_NEAR(eight.Locate({}, half + 20).distance, half, 0.05);
    EXPECT_NEAR(eight.Locate(eight.At(-50).Point({-3, 1}), -60).across, -3.0f, 0.02f);
}

TEST(Track, HasItsAreaAndNoBarrierAcrossALevelCrossing) {
    const auto surface = Material::Create({.name = "surface"});
    const auto barrier = Material::Create({.name = "barrier"});
    Track track(
        "",
        TrackPath(Curve(
            32, [](float a) { return glm::vec3(200 * std::sin(a), 0, 100 * std::sin(2 * a)); })),
        6.0f);
    track.AddRoad(surface, barrier, 1.0f);
    float area = 0.0f;
    ForEachMesh(track, [&](MeshNode& node) {
        const MeshData& mesh = node.GetMesh()->Data();
        for (std::size_t i = 0; i < mesh.indices.size(); i += 3) {
            const auto at = [&](std::size_t corner) {
                return mesh.positions[mesh.indices[i + corner]];
            };
            if (node.GetMaterial() == surface)
                area += glm::cross(at(1) - at(0), at(2) - at(0)).y / 2;
            if (at(0).y > 0.5f) {
                EXPECT_FALSE(track.IsNearRoad(at(0), -2.0f, 2.0f, 2.0f));
            }
        }
    });
    EXPECT_NEAR(area, 12.0f * track.Path().Length(), 5.0f);
}

class TrackFile : public testing::Test {
protected:
    std::string Problem(const std::string& points, const std::string& ups = "") {
        return ErrorFrom([&] {
            TrackPath::Read(scratch.Write("t.txt", points),
                            ups.empty() ? "" : scratch.Write("up.txt", ups));
        });
    }

    Scratch scratch;
    const std::string square = "0 0 0\n100.5 0 0\n100 2 -100\n0 0 -100\n";
    const std::string up = "0 1 0\n";
};

TEST_F(TrackFile, ReadsTheSameAsASpreadsheetSavesIt) {
    const std::vector<glm::vec3> clean = PointsFile::Read(scratch.Write("a", square)).points;
    ASSERT_EQ(clean.at(1), glm::vec3(100.5f, 0, 0));
    for (const char* text :
         {"\xEF\xBB\xBFx,y,z\r\n0,0,0\r\n100.5,0,0\r\n,,\r\n100,2,-100\r\n0,0,-100",
          "sep=;\nX (m);Y (m);Z (m)\n0;0;0\n100,5;0;0\n100;2;-100;\n0;0;-100\n",
          "0\t0\t0\r100,5\t0\t0\r100\t2\t-1e2\r0\t0\t-100\r",
          "# mine\n\n 0, 0, 0  # start\n100.5, 0, 0\n// far\n100, +2, -100\n0, 0, -100\n\n",
          "\"x\",\"y\",\"z\"\n\"0\",\"0\",\"0\"\n\"100,5\",0,0\n100,2,-100\n0,0,-100\n",
          "Spa 2024\n,pos_x,z,y in m,a\n0,0,0,0,\n1,100.5,0,0,b c\n2,100,-100,2,\n3,0,-100,0,",
          "# x,z,y\n0,0,0\n100.5,0,0\n100,-100,2\n0,-100,0\n",
          "x z y\n0 0 0\n100.5 0 0\n100 -100 2\n0 -100 0\n"})
        EXPECT_EQ(PointsFile::Read(scratch.Write("b", text)).points, clean) << text;
}

TEST_F(TrackFile, ARepeatedPointChangesNothing) {
    const float length = TrackPath::Read(scratch.Write("a", square), "").Length();
    EXPECT_EQ(TrackPath::Read(scratch.Write("b", "0 0 0\n" + square + "0 0 0\n"), "").Length(),
              length);
    EXPECT_EQ(Problem(square + "0 0 0\n", up + up + up + up), "no error");
    EXPECT_EQ(Problem(square + "0 0 0\n", up + up + up + up + up), "no error");
}

TEST_F(TrackFile, MistakesNameTheirLine) {
    EXPECT_THAT(Problem("x y z\n0 0 0\n\n90 0 0\n0 0 90\n0 0 0\n"),
                HasSubstr("t.txt:6: ends after 3 different points"));
    EXPECT_THAT(Problem(square + "#REF!,0,3\n"), HasSubstr("t.txt:5: has \"#REF!\""));
    EXPECT_THAT(Problem("x,y,z\nn/a,n/a,n/a\n" + square), HasSubstr("t.txt:2"));
    EXPECT_THAT(Problem(square + "0 0 5412345\n"), HasSubstr("nearer to the origin"));
    EXPECT_THAT(Problem(""), HasSubstr("t.txt:1: ends after 0"));
    EXPECT_THAT(Problem(square + "1 2\n"), HasSubstr("t.txt:5: has 2 numbers"));
    EXPECT_THAT(Problem(square + "1 nan 3\n"), HasSubstr("t.txt:5: has \"nan\""));
    EXPECT_THAT(Problem(square + "1,200\t0\t0\n"),
                HasSubstr("t.txt:5: numbers have both points and commas"));
    EXPECT_THAT(Problem("0 0 0\n1 0 0\n1 0 1\n0 0 1\n"), HasSubstr("in metres?"));
    EXPECT_THAT(Problem("0 0 0\n50 0 0\n100 0 0\n150 0 0\n"), HasSubstr("doubles back"));
    EXPECT_THAT(Problem(square, up + up + up), HasSubstr("up.txt:3: has 3 up-vectors, but"));
    EXPECT_THAT(Problem(square, up + up + up + up + "0 1 1\n" + up),
                HasSubstr("up.txt:5: has 6 up-vectors"));
    EXPECT_THAT(Problem(square, up + "0 0 0\n" + up + up),
                HasSubstr("up.txt:2: this up-vector is zero"));
}

}  // namespace
}  // namespace orrery
