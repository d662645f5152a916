#include "nclgl/assets/PointsFile.h"

#include <algorithm>
#include <array>

#include "nclgl/Text.h"
#include "nclgl/assets/TextReader.h"
#include "nclgl/platform/Files.h"

namespace orrery {
namespace {

constexpr float kFurthest = 1e6f;

using Cells = std::vector<std::string>;

/// Leaves out empty cells, quotes and any comment.
Cells SplitCells(std::string_view line, std::string_view separators) {
    line = line.substr(0, std::min(line.find('#'), line.find("//")));
    Cells cells(1);
    bool isQuoted = false;
    for (const char letter : line) {
        if (letter == '"') {
            isQuoted = !isQuoted;
        } else if (isQuoted || separators.find(letter) == std::string_view::npos) {
            cells.back() += letter;
        } else if (!cells.back().empty()) {
            cells.emplace_back();
        }
    }
    if (cells.back().empty()) cells.pop_back();
    for (std::string& cell : cells) cell = std::string(Trim(cell));
    return cells;
}

bool IsNumber(const std::string& cell) {
    return TextReader::ToNumber(cell).has_value();
}

/// A comma is a decimal point where something else parts the values.
Cells CellsOf(std::string_view line) {
    Cells cells = SplitCells(line, " \t;");
    const auto endsInComma = [](const std::string& cell) { return cell.ends_with(','); };
    if (cells.size() > 1 && std::ranges::all_of(cells, IsNumber) &&
        std::ranges::none_of(cells, endsInComma))
        return cells;
    return SplitCells(line, " \t;,");
}

/// Which axis each column holds, if a header names them in another order.
std::array<int, 3> AxesOf(const Cells& header) {
    std::string letters;
    for (const std::string& cell : header) {
        const std::string name = LowerCase(cell.substr(0, cell.find_first_of("_([")));
        if (name.size() == 1) letters += name;
    }
    if (!std::ranges::is_permutation(letters, std::string_view("xyz"))) return {0, 1, 2};
    return {letters[0] - 'x', letters[1] - 'x', letters[2] - 'x'};
}

glm::vec3 PointOf(const Cells& cells, const std::array<int, 3>& axes) {
    for (const std::string& cell : cells) {
        if (!IsNumber(cell))
            throw Error("has \"{}\" where a number should be", ValidUtf8(cell.substr(0, 40)));
    }
    if (cells.size() != 3) throw Error("has {} numbers, and should have x, y and z", cells.size());
    glm::vec3 point(0.0f);
    for (std::size_t i = 0; i < 3; ++i) {
        point[axes[i]] = TextReader::ToNumber(cells[i]).value_or(0.0f);
        if (std::abs(point[axes[i]]) > kFurthest)
            throw Error("{} is past the limit of {:.0f}", cells[i], kFurthest);
    }
    return point;
}

/// Throws Error if a file has both, since one of them then marks thousands.
void NoteDecimalMarks(const Cells& cells, std::string& marks) {
    for (const char mark : {'.', ','}) {
        const auto has = [mark](const std::string& text) {
            return text.find(mark) != std::string::npos;
        };
        if (!has(marks) && std::ranges::any_of(cells, has)) marks += mark;
    }
    if (marks.size() > 1)
        throw Error("numbers have both points and commas; save them with no thousands separator");
}

}  // namespace

PointsFile PointsFile::Read(const std::filesystem::path& file) {
    const std::string text = ReadTextFile(file);
    const char lineEnd = text.find('\n') == std::string::npos ? '\r' : '\n';
    PointsFile read{file};
    std::array axes{0, 1, 2};
    std::string marks;
    int number = 0;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
        end = std::min(text.find(lineEnd, start), text.size());
        ++number;
        const Cells cells = CellsOf(Trim(std::string_view(text).substr(start, end - start)));
        if (cells.empty()) continue;
        if (read.points.empty() && std::ranges::none_of(cells, IsNumber)) {
            axes = AxesOf(cells);
            continue;
        }
        try {
            if (read.points.size() == kMostPoints)
                throw Error("is past the limit of {} points", kMostPoints);
            read.points.push_back(PointOf(cells, axes));
            read.lines.push_back(number);
            NoteDecimalMarks(cells, marks);
        } catch (const Error& error) {
            throw Error("{}:{}: {}", file.string(), number, error.what());
        }
    }
    return read;
}

void PointsFile::Fail(std::size_t point, std::string_view cause) const {
    throw Error("{}:{}: {}", file.string(),
                lines.empty() ? 1 : lines[std::min(point, lines.size() - 1)], cause);
}

}  // namespace orrery
