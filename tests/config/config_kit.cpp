#include "tests/config/config_kit.hpp"

#include "config/files/files.hpp"

namespace tiptoe::config {

std::string replaced(std::string text, std::string_view from, std::string_view to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size())) {
    text.replace(at, from.size(), to);
  }
  return text;
}

Result<Game> game_from(std::string_view bytes) {
  const TempFolder folder;
  Result<Game> game = load_game(folder.write("game.json", bytes).string());
  if (game) return game;
  return fail(replaced(game.error().message, folder.path().string() + "/", ""));
}

Result<std::shared_ptr<const Map>> map_with(std::string_view members) {
  const std::string bounds = R"({"bounds": {"min": [-20, -20, -20], "max": [20, 20, 20]},)";
  return parse_map(bounds + "\n" + std::string(members) + "}", "map.json");
}

std::string contents_of(const std::filesystem::path& file) {
  return value_of(read_file(file, Document::max_bytes));
}

double number_of(const Game& game, std::string_view key) {
  return std::get<double>(find_setting(game.settings, key)->value);
}

}  // namespace tiptoe::config
