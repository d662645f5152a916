#pragma once

#include "nclgl/settings/Fields.h"
#include "nclgl/settings/Settings.h"

namespace orrery {

/// Keys with their values, as Settings::Set takes them.
using Assignments = std::vector<std::pair<std::string, std::string>>;

/// Reads a TOML table of settings. Throws Error, naming the line, for one that `settings` would
/// refuse.
Assignments ReadSettings(const Fields& table, const Settings& settings);

/// The `[settings]` table that ReadSettings would read those back from, if it were in `file`.
std::string SettingsToml(const Assignments& assignments, const Settings& settings,
                         const std::filesystem::path& file);

/// How a TOML file names another file: from its own folder, and in quotes.
std::string TomlPath(const std::filesystem::path& other, const std::filesystem::path& file);

/// A TOML value as `--set` would have it.
std::string SettingText(const TomlValue& value);

}  // namespace orrery
