#include "minigames/settings/binder.hpp"

#include <algorithm>
#include <cassert>

namespace tiptoe {

template <class Value>
void SettingBinder::bind(Value& field, Setting setting) {
  assert(find_setting(declared_, setting.key) == nullptr);
  if (adding_later_) setting.released_value = field;
  const Setting* given = values_ != nullptr ? find_setting(*values_, setting.key) : nullptr;
  if (given != nullptr) field = std::get<Value>(given->value);
  setting.value = field;
  declared_.push_back(std::move(setting));
}

void SettingBinder::number(std::string_view key, double& field, Interval allowed,
                           std::string_view unit, std::string_view help) {
  bind(field, {.key = key, .allowed = allowed, .unit = unit, .help = help});
}

void SettingBinder::integer(std::string_view key, int& field, Interval allowed,
                            std::string_view unit, std::string_view help) {
  std::int64_t wide = field;
  bind(wide, {.key = key, .allowed = allowed, .unit = unit, .help = help});
  field = static_cast<int>(wide);
}

void SettingBinder::interval(std::string_view key, Interval& field, Interval allowed,
                             std::string_view unit, std::string_view help) {
  bind(field, {.key = key, .allowed = allowed, .unit = unit, .help = help});
}

void SettingBinder::flag(std::string_view key, bool& field, std::string_view help) {
  bind(field, {.key = key, .help = help});
}

void SettingBinder::text(std::string_view key, std::string& field, std::string_view help) {
  bind(field, {.key = key, .help = help});
}

void SettingBinder::text_list(std::string_view key, std::vector<std::string>& field,
                              std::string_view help) {
  bind(field, {.key = key, .help = help});
}

std::size_t SettingBinder::choose(std::string_view key, std::size_t index,
                                  std::span<const std::string_view> names, std::string_view help) {
  std::string name(names[index]);
  bind(name, {.key = key, .choices = {names.begin(), names.end()}, .help = help});
  const auto chosen = std::ranges::find(names, name);
  assert(chosen != names.end());
  return chosen - names.begin();
}

}  // namespace tiptoe
