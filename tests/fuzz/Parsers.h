#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace orrery::fuzz {

/// Each has a folder under inputs/, of sound files to start from and of those that once broke it.
std::vector<std::string> ParserNames();

/// Writes `bytes` into `folder` as that parser's file, with sound ones beside it if it needs them,
/// reads it, and uses what it has read. Returns false if it is refused with an Error.
bool Parse(std::string_view parser, std::string_view bytes, const std::filesystem::path& folder);

}  // namespace orrery::fuzz
