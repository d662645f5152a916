#pragma once

#include "nclgl/settings/Fields.h"
#include "nclgl/settings/Settings.h"

namespace orrery {

/// Keys with their values, as Settings::Set takes them.
using Assignments = std::vector<std::pair<std::string, std::string>>;

/// Reads a TOML table of settings. Throws Error, naming the line, for one that `settings` would
/// refuse.
Assignments ReadSettings(const Fields& table, const Settings& settings);

/// A TOML value as `--set` would have it.
std::string SettingText(const TomlValue& value);

}  // namespace orrery
