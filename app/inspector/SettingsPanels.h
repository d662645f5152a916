// Widgets for settings, made from their declarations.
#pragma once

#include "nclgl/settings/Settings.h"

namespace orrery {

/// A store, and who is asking.
struct SettingsEditor {
    Settings& settings;
    Settings::Source source = Settings::Source::User;

    void Row(const SettingInfo& setting) const;
    void Group(std::string_view group) const;
    /// Every setting by group, under a box to search them with.
    void All() const;
};

void OverlaysPanel(Settings& settings);
void LessonsPanel(Settings& settings);

}  // namespace orrery
