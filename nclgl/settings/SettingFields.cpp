#include "nclgl/settings/SettingFields.h"

namespace orrery {

std::string SettingText(const TomlValue& value) {
    if (value.kind == TomlValue::Kind::Number) return fmt::format("{}", value.number);
    if (value.kind == TomlValue::Kind::Toggle) return value.number != 0.0 ? "on" : "off";
    return value.text;
}

Assignments ReadSettings(const Fields& table, const Settings& settings) {
    Assignments assignments;
    for (const TomlValue& item : table.Source().items) {
        std::string text = SettingText(item);
        const SettingInfo& setting =
            *table.Blaming(item.key, [&] { return &settings.Find(item.key); });
        if (std::filesystem::path file; setting.kind == SettingInfo::Kind::File && !text.empty()) {
            Fields(table).File(item.key.c_str(), file, "");
            text = file.string();
        }
        table.Blaming(item.key, [&] { setting.Parse(text); });
        assignments.emplace_back(item.key, text);
    }
    return assignments;
}

}  // namespace orrery
