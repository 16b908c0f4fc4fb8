#include "config/settings/setting_groups.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "config/server/server_settings.hpp"
#include "config/settings/settings.hpp"

namespace tiptoe::config {
namespace {

std::string wrapped_comment(std::string_view text, const std::string& indent) {
  constexpr std::size_t page_width = 100;
  const std::size_t width = page_width - indent.size() - 3;
  std::string lines;
  while (!text.empty()) {
    const std::size_t cut = text.size() <= width ? text.size() : text.rfind(' ', width);
    const std::string_view line = text.substr(0, cut);
    lines += fmt::format("{}// {}\n", indent, line);
    text.remove_prefix(std::min(line.size() + 1, text.size()));
  }
  return lines;
}

std::string help_comment(const Setting& setting, const std::string& indent) {
  const std::string unit = setting.unit.empty() ? "" : fmt::format("{}: ", setting.unit);
  return wrapped_comment(
      fmt::format("{} ({}{})", full_help(setting), unit, describe_allowed(setting)), indent);
}

std::string group_members(const SettingTable& table, const std::string& prefix,
                          const std::string& indent, bool with_help) {
  std::string text;
  for (const std::string_view key : keys_under(table, prefix)) {
    if (!text.empty()) text += ",\n";
    const std::string path = prefix + std::string(key);
    if (const Setting* setting = find_setting(table, path)) {
      if (with_help) text += help_comment(*setting, indent);
      text += fmt::format("{}\"{}\": {}", indent, key, value_to_json(setting->value));
    } else {
      text += fmt::format("{0}\"{1}\": {{\n{2}\n{0}}}", indent, key,
                          group_members(table, path + ".", indent + "  ", with_help));
    }
  }
  return text;
}

}  // namespace

std::vector<std::string_view> keys_under(const SettingTable& table, std::string_view prefix) {
  std::vector<std::string_view> keys;
  for (const Setting& setting : table) {
    if (!setting.key.starts_with(prefix)) continue;
    const std::string_view rest = setting.key.substr(prefix.size());
    const std::string_view key = rest.substr(0, rest.find('.'));
    if (std::ranges::find(keys, key) == keys.end()) keys.push_back(key);
  }
  return keys;
}

std::string full_help(const Setting& setting) {
  return std::string(setting.help) + (needs_restart(setting.key) ? " Needs a restart." : "");
}

std::string settings_members(const SettingTable& table, bool with_help) {
  return group_members(table, "", "  ", with_help);
}

}  // namespace tiptoe::config
