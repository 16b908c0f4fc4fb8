#include "server/live/names/lists.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <span>

#include "common/embedded_file.hpp"

namespace tiptoe {

std::span<const EmbeddedFile> name_list_files();

namespace names {
namespace {

nlohmann::json embedded_list(std::string_view name) {
  const auto files = name_list_files();
  const std::string path = std::string(name) + ".json";
  const auto file = std::ranges::find(files, std::string_view(path), &EmbeddedFile::path);
  return file == files.end() ? nlohmann::json::array() : nlohmann::json::parse(file->bytes);
}

}  // namespace

std::vector<std::string> offensive_words(std::string_view language) {
  return embedded_list(language).get<std::vector<std::string>>();
}

std::map<std::string, std::string> confusable_characters() {
  return embedded_list("confusables").get<std::map<std::string, std::string>>();
}

const std::vector<std::string>& made_up_names() {
  static const std::vector<std::string> all = [] {
    const nlohmann::json words = embedded_list("made_up_names");
    std::vector<std::string> names;
    for (const nlohmann::json& manner : words.at("manners")) {
      for (const nlohmann::json& animal : words.at("animals"))
        names.push_back(manner.get<std::string>() + " " + animal.get<std::string>());
    }
    return names;
  }();
  return all;
}

}  // namespace names
}  // namespace tiptoe
