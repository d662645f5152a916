#include "nclgl/settings/SettingFields.h"

namespace orrery {

Assignments ReadSettings(const Fields& table, const Settings& settings) {
    Assignments assignments;
    for (const TomlValue& item : table.Source().items) {
        std::string text = item.text;
        if (item.kind == TomlValue::Kind::Number) text = fmt::format("{}", item.number);
        if (item.kind == TomlValue::Kind::Toggle) text = item.number != 0.0 ? "on" : "off";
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
