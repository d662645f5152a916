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

std::string TomlPath(const std::filesystem::path& other, const std::filesystem::path& file) {
    const std::filesystem::path folder = std::filesystem::absolute(file).parent_path();
    return TomlString(other.empty() ? ""
                                    : std::filesystem::proximate(other, folder).generic_string());
}

std::string SettingsToml(const Assignments& assignments, const Settings& settings,
                         const std::filesystem::path& file) {
    std::string text = assignments.empty() ? "" : "\n[settings]\n";
    for (const auto& [key, value] : assignments) {
        const SettingInfo& setting = settings.Find(key);
        std::string spelt = setting.Format(setting.Parse(value));
        if (!setting.choices.empty()) spelt = TomlString(spelt);
        if (setting.kind == SettingInfo::Kind::File) spelt = TomlPath(value, file);
        text += fmt::format("{} = {}\n", key, spelt);
    }
    return text;
}

}  // namespace orrery
