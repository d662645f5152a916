#pragma once

#include <array>
#include <deque>
#include <map>
#include <string>
#include <string_view>
#include <type_traits>
#include <vector>

namespace orrery {

/// Everything known about one setting. `--set`, `orrery list` and the manual derive from it.
struct SettingInfo {
    enum class Kind { Toggle, Choice, Integer, Number, File };

    std::string key;
    std::string help;
    Kind kind = Kind::Number;
    double initial = 0.0;  ///< Toggles and choices are stored as an index into `choices`.
    double min = 0.0;
    double max = 0.0;
    std::vector<std::string> choices{};
    double value = initial;
    std::string file{};   ///< The value of a setting of that kind.
    std::string group{};  ///< The pass, or whatever else, that declared it.

    /// Reads a value as a user types it. Throws UsageError.
    double Parse(std::string_view text) const;
    std::string Format(double number) const;
    /// What it accepts, such as `on|off` or `-20 to 20`.
    std::string Accepts() const;
};

/// A typed handle on a setting's current value. It must not outlive its Settings.
template <class T>
class Setting {
public:
    explicit Setting(const SettingInfo& info) : info_(&info) {}

    T operator*() const {
        if constexpr (std::is_same_v<T, std::string>) {
            return info_->file;
        } else if constexpr (std::is_enum_v<T>) {
            return static_cast<T>(static_cast<int>(info_->value));
        } else {
            return static_cast<T>(info_->value);
        }
    }

private:
    const SettingInfo* info_;
};

/// The store in which passes and scenes declare their keys. A key may be set before it is
/// declared, so a scene sees `--set count=9` from the first line of its constructor.
class Settings {
public:
    /// Who asks for a value. Each outranks those before it, whichever asks last.
    enum class Source { Scene, Preset, Cue, User, Comparison, Lesson };
    using Requests = std::map<std::string, std::string>;

    template <class T>
    struct Range {
        T min;
        T max;
    };

    Settings() = default;
    Settings(const Settings&) = delete;
    Settings& operator=(const Settings&) = delete;

    /// Names the group of the settings that are declared from now on.
    Settings& InGroup(std::string group) {
        group_ = std::move(group);
        return *this;
    }

    Setting<bool> AddToggle(std::string key, bool initial, std::string help);
    Setting<int> AddInteger(std::string key, int initial, Range<int> range, std::string help);
    Setting<float> AddNumber(std::string key, double initial, Range<double> range,
                             std::string help);

    /// Empty until it is set.
    Setting<std::string> AddFile(std::string key, std::string help);
    /// `names` are in the order of the enumerators, which count from zero.
    template <class Enum>
    Setting<Enum> AddChoice(std::string key, Enum initial, std::vector<std::string> names,
                            std::string help) {
        return Setting<Enum>(Add({.key = std::move(key),
                                  .help = std::move(help),
                                  .kind = SettingInfo::Kind::Choice,
                                  .initial = static_cast<double>(static_cast<int>(initial)),
                                  .choices = std::move(names)}));
    }

    /// Throws UsageError if the key does not take that value, now or when it is declared.
    void Set(const std::string& key, std::string_view value, Source source = Source::User);
    /// Asks for what the user has asked of `other`, wherever this store has the key and the value.
    void Adopt(const Settings& other);
    /// Asks for all that is asked of `other`, up to and including what the user asks.
    void Follow(const Settings& other);
    const Requests& AskedBy(Source source) const {
        return requests_[static_cast<std::size_t>(source)];
    }
    /// Withdraws what `source` asked of one key.
    void Unset(const std::string& key, Source source);
    /// Withdraws everything that `source` asked for.
    void Clear(Source source);
    /// Moves a number by `amount` within its range, or a toggle or choice round by that many.
    void Step(const std::string& key, double amount);
    /// Throws UsageError if the user or the scene has set a key that nothing has declared.
    void CheckAllDeclared() const;

    /// Throws UsageError, naming the nearest key.
    const SettingInfo& Find(std::string_view key) const;
    std::string Text(std::string_view key) const;
    const std::deque<SettingInfo>& All() const { return settings_; }

private:
    const SettingInfo& Add(SettingInfo info);
    void Resolve(SettingInfo& setting) const;

    std::deque<SettingInfo> settings_;  // A deque, because handles point into it.
    std::array<Requests, 6> requests_;  // By Source.
    std::string group_;
};

}  // namespace orrery
