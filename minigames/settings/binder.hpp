#pragma once

#include <span>

#include <utility>
#include "minigames/settings/setting.hpp"

namespace tiptoe {

/// What a settings struct's `declare` method calls for each of its fields. That one declaration
/// both lists the setting, with the field's initial value as its default, and reads it back.
class SettingBinder {
 public:
  /// Lists the settings, and gives each field its value from `values` where that is not null.
  explicit SettingBinder(const SettingTable* values = nullptr) : values_(values) {}

  void number(std::string_view key, double& field, Interval allowed, std::string_view unit,
              std::string_view help);
  void integer(std::string_view key, int& field, Interval allowed, std::string_view unit,
               std::string_view help);
  void interval(std::string_view key, Interval& field, Interval allowed, std::string_view unit,
                std::string_view help);
  void flag(std::string_view key, bool& field, std::string_view help);
  void text(std::string_view key, std::string& field, std::string_view help);
  void text_list(std::string_view key, std::vector<std::string>& field, std::string_view help);

  /// `names` is indexed by the enum's values.
  template <class Enum>
  void choice(std::string_view key, Enum& field, std::span<const std::string_view> names,
              std::string_view help) {
    field = static_cast<Enum>(choose(key, static_cast<std::size_t>(field), names, help));
  }

  /// The settings that are declared while `declare` runs came after their game was released, and
  /// their defaults play as the release did.
  void added_later(const auto& declare) {
    const bool before = std::exchange(adding_later_, true);
    declare();
    adding_later_ = before;
  }

  SettingTable take_table() { return std::move(declared_); }

 private:
  template <class Value>
  void bind(Value& field, Setting setting);
  std::size_t choose(std::string_view key, std::size_t index,
                     std::span<const std::string_view> names, std::string_view help);

  const SettingTable* values_;
  SettingTable declared_;
  bool adding_later_ = false;
};

/// The settings that a struct declares, with its values.
template <class Settings>
SettingTable table_of(Settings settings = {}) {
  SettingBinder binder;
  settings.declare(binder);
  return binder.take_table();
}

/// The typed settings that a table from `table_of` holds.
template <class Settings>
Settings settings_from(const SettingTable& table) {
  Settings settings;
  SettingBinder binder(&table);
  settings.declare(binder);
  return settings;
}

}  // namespace tiptoe
