#include "config/server/languages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <nlohmann/json.hpp>

#include "config/json/wording.hpp"

namespace tiptoe::config {
namespace {

constexpr std::size_t max_languages = 100;
constexpr std::size_t max_language_bytes = 1 << 20;
constexpr auto language_sections = std::to_array<std::string_view>({"page", "server", "games"});
/// It has every text of the pages and the server.
constexpr const char* complete_language = "fr";

bool is_language_code(std::string_view code) {
  const std::string_view language = code.substr(0, code.find('-'));
  const auto is_lower = [](unsigned char letter) { return std::islower(letter) != 0; };
  const auto is_in_tag = [](unsigned char letter) { return std::isalnum(letter) || letter == '-'; };
  return language.size() >= 2 && language.size() <= 3 && std::ranges::all_of(language, is_lower) &&
         code.size() <= 16 && std::ranges::all_of(code, is_in_tag) && !code.ends_with('-');
}

/// The names between braces.
std::vector<std::string_view> placeholders_in(std::string_view text) {
  const auto is_in_name = [](unsigned char letter) {
    return std::isalnum(letter) || letter == '_';
  };
  std::vector<std::string_view> found;
  for (std::size_t open = text.find('{'); open != std::string_view::npos; open = text.find('{')) {
    text.remove_prefix(open + 1);
    const auto size =
        static_cast<std::size_t>(std::ranges::find_if_not(text, is_in_name) - text.begin());
    if (size > 0 && text.substr(size).starts_with('}')) found.push_back(text.substr(0, size));
  }
  return found;
}

std::string read_wording(const Field& field, std::string_view english) {
  std::string text = field.text().value_or("");
  const std::vector<std::string_view> known = placeholders_in(english);
  for (const std::string_view name : placeholders_in(text)) {
    if (std::ranges::count(known, name) == 0)
      field.reject(fmt::format("the English text has no {{{}}} to fill in", excerpt(name)));
  }
  return text;
}

nlohmann::json read_translation(const Field& field) {
  if (!field.is(JsonKind::object)) return read_wording(field, field.key());
  field.expect_object({"zero", "one", "two", "few", "many", "other"});
  field.required("other");
  nlohmann::json forms = nlohmann::json::object();
  for (const Field& form : field.children())
    forms[std::string(form.key())] = read_wording(form, std::string(field.key()) + "{count}");
  return forms;
}

/// Lays the file over `language`. It warns of a text that `complete`, unless that is null, lacks.
void read_language(const Field& file, nlohmann::json& language, const nlohmann::json& complete) {
  if (file.document().text().size() > max_language_bytes)
    return file.reject(fmt::format("a language holds at most {} bytes", max_language_bytes));
  if (!file.expect_file({"name", "note", "page", "server", "games"})) return;
  for (const char* remark : {"name", "note"}) std::ignore = file[remark].text();
  for (const std::string_view name : language_sections) {
    const std::string section(name);
    for (const Field& entry : file[section].members()) {
      const std::string english(entry.key());
      language[section][english] = read_translation(entry);
      if (section != "games" && complete.contains(section) && !complete[section].contains(english))
        entry.warn("no such English text is shown, so this is never used");
    }
  }
}

}  // namespace

Languages read_languages(const Folder& folder, Diagnostics& diagnostics) {
  std::map<std::string, nlohmann::json> all;
  for (const std::string_view code : shipped_names("languages")) {
    if (const auto file = open_shipped(fmt::format("languages/{}.json", code), diagnostics))
      read_language(Field(*file, diagnostics), all[std::string(code)], nullptr);
  }
  if (folder) {
    const nlohmann::json complete =
        all.contains(complete_language) ? all[complete_language] : nlohmann::json();
    diagnostics.depend_on(*folder / "languages");
    for (const std::filesystem::path& path : json_files_in(*folder / "languages")) {
      const std::string code = path.stem();
      if (!is_language_code(code)) {
        diagnostics.add(path.string() + ": name it by its language's code, such as de or pt-BR");
      } else if (!all.contains(code) && all.size() == max_languages) {
        diagnostics.add(
            fmt::format("{}: over the limit of {} languages", path.string(), max_languages));
        break;
      } else if (const SharedDocument file = open_file(path, diagnostics)) {
        read_language(Field(*file, diagnostics), all[code], complete);
      }
    }
  }
  Languages languages;
  for (const auto& [code, texts] : all) {
    languages[code] = texts.is_null()
                          ? "{}"
                          : texts.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
  }
  return languages;
}

}  // namespace tiptoe::config
