#include "config/settings/settings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "config/json/wording.hpp"
#include "config/settings/setting_groups.hpp"

namespace tiptoe::config {
namespace {

/// Changes the value that it visits to what the field holds, if that is allowed.
struct ValueReader {
  const Field& field;
  const Setting& setting;

  void operator()(bool& value) const { value = field.flag().value_or(value); }
  void operator()(double& value) const {
    value = field.number(setting.allowed.min, setting.allowed.max).value_or(value);
  }
  void operator()(std::int64_t& value) const {
    const auto min = static_cast<std::int64_t>(setting.allowed.min);
    value = field.integer(min, static_cast<std::int64_t>(setting.allowed.max)).value_or(value);
  }
  void operator()(Interval& value) const {
    if (const auto ends = field.numbers(2, setting.allowed, "[min, max]")) {
      if (ends->front() > ends->back()) return field.reject_expecting("the smaller number first");
      value = {ends->front(), ends->back()};
    }
  }
  void operator()(std::string& value) const {
    if (!setting.choices.empty()) {
      if (const auto index = field.choice(setting.choices)) value = setting.choices[*index];
    } else if (field.is(JsonKind::text)) {
      value = field.text().value_or(value);
    } else {
      field.reject("expected text in double quotes");  // Not repeated, as it may be a secret.
    }
  }
  void operator()(std::vector<std::string>& value) const {
    value.clear();
    for (const Field& item : field.items(max_list_entries)) {
      if (auto text = item.text()) value.push_back(std::move(*text));
    }
  }
};

struct ValueWriter {
  std::string operator()(bool value) const { return value ? "true" : "false"; }
  std::string operator()(double value) const { return number_text(value); }
  std::string operator()(std::int64_t value) const { return std::to_string(value); }
  std::string operator()(Interval value) const {
    return fmt::format("[{}, {}]", value.min, value.max);
  }
  std::string operator()(const std::string& value) const { return quote(value); }
  std::string operator()(const std::vector<std::string>& value) const {
    std::string items;
    for (const std::string& item : value) items += (items.empty() ? "" : ", ") + quote(item);
    return "[" + items + "]";
  }
};

/// A key may be right but in the wrong object, or written with its dots.
std::string advice_on_key(std::string_view key, const SettingTable& table,
                          const std::vector<std::string_view>& neighbours) {
  const auto meant = std::ranges::find_if(table, [&](const Setting& setting) {
    return setting.key == key || setting.key.ends_with(fmt::format(".{}", key));
  });
  if (meant == table.end()) return suggest(key, neighbours);
  const std::size_t dot = meant->key.rfind('.');
  if (dot == std::string_view::npos) return "it belongs at the top level";
  return fmt::format("did you mean {} inside {}?", quote(meant->key.substr(dot + 1)),
                     quote(meant->key.substr(0, dot)));
}

void read_group(const Field& object, SettingTable& table, const std::string& prefix,
                const std::vector<std::string_view>& other_keys) {
  std::vector<std::string_view> keys = keys_under(table, prefix);
  keys.insert(keys.begin(), other_keys.begin(), other_keys.end());
  for (const Field& member : object.members()) {
    if (std::ranges::find(other_keys, member.key()) != other_keys.end()) continue;
    const std::string path = prefix + std::string(member.key());
    if (std::ranges::find(keys, member.key()) == keys.end()) {
      member.reject_key("unknown key; " + advice_on_key(member.key(), table, keys));
    } else if (Setting* setting = find_setting(table, path)) {
      read_setting(member, *setting);
    } else if (!member.is(JsonKind::object)) {
      // What it holds is not repeated, as "admin" may have been given its token.
      member.reject("expected an object with keys such as " +
                    list_of(keys_under(table, path + ".")));
    } else {
      read_group(member, table, path + ".", {});
    }
  }
}

}  // namespace

void read_setting(const Field& value, Setting& setting) {
  std::visit(ValueReader{value, setting}, setting.value);
}

void read_settings(const Field& object, SettingTable& table,
                   const std::vector<std::string_view>& other_keys) {
  read_group(object, table, "", other_keys);
}

std::string settings_to_json(const SettingTable& table) {
  return "{\n" + settings_members(table, false) + "\n}";
}

std::string value_to_json(const SettingValue& value) { return std::visit(ValueWriter{}, value); }

std::string describe_allowed(const Setting& setting) {
  const SettingValue& value = setting.value;
  const std::string range = fmt::format("from {} to {}", setting.allowed.min, setting.allowed.max);
  if (std::holds_alternative<bool>(value)) return "true or false";
  if (std::holds_alternative<double>(value)) return "a number " + range;
  if (std::holds_alternative<std::int64_t>(value)) return "a whole number " + range;
  if (std::holds_alternative<Interval>(value)) return "[min, max], each " + range;
  if (!std::holds_alternative<std::string>(value)) return "a list of texts";
  return setting.choices.empty() ? "text" : list_of(setting.choices);
}

}  // namespace tiptoe::config
