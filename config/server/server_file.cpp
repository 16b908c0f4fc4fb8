#include "config/server/server_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>

#include "config/files/sources.hpp"
#include "config/json/syntax.hpp"
#include "config/json/wording.hpp"
#include "config/server/server_settings.hpp"
#include "config/server/server_text.hpp"
#include "config/settings/settings.hpp"

namespace tiptoe::config {
namespace {

std::string_view without_spaces(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(json_spaces), text.size()));
  return text.substr(0, text.find_last_not_of(json_spaces) + 1);
}

std::vector<std::string> comma_separated(std::string_view text) {
  std::vector<std::string> items;
  while (!text.empty()) {
    const std::string_view item = text.substr(0, text.find(','));
    if (!without_spaces(item).empty()) items.emplace_back(without_spaces(item));
    text.remove_prefix(std::min(item.size() + 1, text.size()));
  }
  return items;
}

/// What a file would hold for a value as it is typed in a shell.
std::string typed_as_json(const Setting& setting, std::string_view typed) {
  if (std::holds_alternative<std::string>(setting.value)) return quote(typed);
  const std::string_view text = without_spaces(typed);
  if (std::holds_alternative<bool>(setting.value)) {
    if (text == "1" || text == "yes" || text == "on") return "true";
    if (text == "0" || text == "no" || text == "off") return "false";
  }
  if (std::holds_alternative<std::vector<std::string>>(setting.value) && !text.starts_with("[\"") &&
      text != "[]") {
    return value_to_json(comma_separated(text));
  }
  return std::string(text);
}

std::string found_and_expected(std::string_view key, std::string_view text,
                               std::string_view expected) {
  if (is_secret(key)) return fmt::format("expected {}", expected);
  return fmt::format("found {}, expected {}", quote(excerpt(text)), expected);
}

/// The text that a value holds, or the texts in its list.
std::vector<Field> texts_in(const Field& value) {
  std::vector<Field> texts = value.is(JsonKind::list) ? value.children() : std::vector{value};
  std::erase_if(texts, [](const Field& item) { return !item.is(JsonKind::text); });
  return texts;
}

std::optional<std::string> form_mistake(std::string_view key, const Field& item) {
  const std::string_view text = item.document().pooled(item.node().string);
  const auto expected = expected_form(key, text);
  if (!expected) return std::nullopt;
  return found_and_expected(key, text, *expected);
}

/// Absent unless the file states it.
Field value_of(const Field& object, std::string_view key) {
  const std::size_t dot = key.find('.');
  if (dot == std::string_view::npos) return object[key];
  return value_of(object[key.substr(0, dot)], key.substr(dot + 1));
}

/// The usual message would show a secret that was written in the place of its group.
bool reject_secret_as_group(const Field& object, const SettingTable& table) {
  return std::ranges::any_of(table, [&](const Setting& setting) {
    const Field group = object[setting.key.substr(0, setting.key.find('.'))];
    if (!is_secret(setting.key) || !group.is(JsonKind::text)) return false;
    group.reject(fmt::format("found text, expected an object with a key such as {}",
                             quote(setting.key.substr(setting.key.find('.') + 1))));
    return true;
  });
}

void override_setting(Setting& setting, std::string_view origin, std::string_view typed,
                      Diagnostics& diagnostics) {
  const auto report = [&](std::string_view mistake) {
    diagnostics.add(fmt::format("{}: {}: {}", origin, setting.key, mistake));
  };
  Diagnostics attempt;
  const Result<Document> document = Document::parse(typed_as_json(setting, typed), "");
  if (document) read_setting(Field(*document, attempt), setting);
  if (!document || !attempt.ok()) {
    return report(found_and_expected(setting.key, typed, describe_allowed(setting)));
  }
  for (const Field& item : texts_in(Field(*document, attempt))) {
    if (const auto mistake = form_mistake(setting.key, item)) report(*mistake);
  }
}

}  // namespace

std::optional<std::string> process_environment(const std::string& name) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): the program never changes its environment.
  const char* value = std::getenv(name.c_str());
  if (value == nullptr) return std::nullopt;
  return value;
}

std::string variable_for(std::string_view key) {
  std::string name = "TIPTOE_";
  for (const unsigned char letter : key) {
    name += letter == '.' ? '_' : static_cast<char>(std::toupper(letter));
  }
  return name;
}

void read_server_file(const Field& object, SettingTable& table) {
  if (!object.expect_version() || reject_secret_as_group(object, table)) return;
  read_settings(object, table, {"$schema", "version"});
  for (const Setting& setting : table) {
    for (const Field& item : texts_in(value_of(object, setting.key))) {
      if (const auto mistake = form_mistake(setting.key, item)) item.reject(*mistake);
    }
  }
}

Result<SettingTable> load_server_settings(SettingTable table,
                                          const std::optional<std::filesystem::path>& folder,
                                          std::span<const SettingFlag> flags,
                                          const Environment& environment) {
  Diagnostics diagnostics;
  if (folder && may_exist(*folder / "server.json")) {
    const SharedDocument document = open_file(*folder / "server.json", diagnostics);
    if (document) read_server_file(Field(*document, diagnostics), table);
  }
  for (Setting& setting : table) {
    const auto flag = std::ranges::find(flags, setting.key, &SettingFlag::key);
    const std::string variable = variable_for(setting.key);
    if (flag != flags.end()) {
      override_setting(setting, flag->flag, flag->value, diagnostics);
    } else if (const auto value = environment(variable); value && !value->empty()) {
      // Compose files and unit files often pass a variable on empty, meaning unset.
      override_setting(setting, variable, *value, diagnostics);
    }
  }
  if (!diagnostics.ok()) return diagnostics.failure();
  return table;
}

}  // namespace tiptoe::config
