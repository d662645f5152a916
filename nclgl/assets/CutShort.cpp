#include "nclgl/assets/CutShort.h"

#include <algorithm>
#include <map>

#include "nclgl/Error.h"
#include "nclgl/Text.h"
#include "nclgl/platform/Files.h"

namespace orrery {
namespace {

double PlySize(std::string_view type) {
    static const std::map<std::string_view, double> sizes{
        {"char", 1},   {"uchar", 1}, {"int8", 1},   {"uint8", 1},  {"short", 2},
        {"ushort", 2}, {"int16", 2}, {"uint16", 2}, {"double", 8}, {"float64", 8}};
    return sizes.contains(type) ? sizes.at(type) : 4;
}

/// Compares the body with the least that the header promises: numbers if it is text, or bytes.
bool IsWholePly(std::string_view bytes) {
    const std::size_t headerEnd = bytes.find('\n', bytes.find("end_header"));
    if (headerEnd == std::string_view::npos) return false;
    const std::string_view header = bytes.substr(0, headerEnd);
    const bool isText = header.find("format ascii") != std::string_view::npos;

    double least = 0.0;
    double count = 0.0;
    for (const std::string_view line : Split(header, '\n')) {
        const std::vector<std::string_view> words = Words(Trim(line));
        if (words.size() < 3) continue;
        const auto size = [&](std::size_t word) { return isText ? 1.0 : PlySize(words[word]); };
        if (words[0] == "element") count = ParseNumber(words[2]).value_or(0.0);
        if (words[0] != "property") continue;
        const bool isList = words.size() == 5;
        const double corners = words.back().starts_with("vertex_ind") ? 3.0 : 0.0;
        least += count * (isList ? size(2) + corners * size(3) : size(1));
    }

    const std::string_view body = bytes.substr(headerEnd);
    double found = 0.0;
    for (std::size_t i = 1; i < body.size(); ++i) {
        if (!isText || (body[i] > ' ' && body[i - 1] <= ' ')) ++found;
    }
    return found >= least;
}

}  // namespace

void CheckNotCutShort(const std::filesystem::path& file) {
    const std::string bytes = ReadFile(file);
    const std::string extension = Extension(file);
    const auto has = [&bytes](std::string_view text) {
        return bytes.find(text) != std::string::npos;
    };
    if (extension == ".ply" && !IsWholePly(bytes))
        throw Error("is cut short: it holds less than its header says");
    if (extension == ".stl" && has("outer loop") && !has("endsolid"))
        throw Error("is cut short: it has no \"endsolid\"");
    if (extension.starts_with(".md5") &&
        std::ranges::count(bytes, '{') > std::ranges::count(bytes, '}'))
        throw Error("is cut short: a {{ is never closed");
}

}  // namespace orrery
