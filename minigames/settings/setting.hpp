#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace tiptoe {

/// The numbers from `min` to `max`, both included. In a file it is written [min, max].
struct Interval {
  double min = 0;
  double max = 0;

  bool operator==(const Interval&) const = default;
};

using SettingValue =
    std::variant<bool, std::int64_t, double, Interval, std::string, std::vector<std::string>>;

/// One setting: its declaration and its present value, whose type never changes.
struct Setting {
  std::string_view key;  ///< Such as "sight.range", where each dot is a level of nesting.
  SettingValue value;
  Interval allowed{};                       ///< For a number, or each end of an interval.
  std::vector<std::string_view> choices{};  ///< For text. Empty allows any.
  std::string_view unit{};
  std::string_view help{};
  /// For a setting that came after its game was released: the value that plays as the release did.
  std::optional<SettingValue> released_value{};

  bool operator==(const Setting&) const = default;
};

/// Every setting of one game type, or of the server, in the order declared.
using SettingTable = std::vector<Setting>;

/// Without the later settings that have their released value. A rules hash is made of what is left,
/// so that a new setting starts no leaderboard afresh.
SettingTable without_unused_additions(SettingTable table);

const Setting* find_setting(const SettingTable& table, std::string_view key);
Setting* find_setting(SettingTable& table, std::string_view key);

}  // namespace tiptoe
