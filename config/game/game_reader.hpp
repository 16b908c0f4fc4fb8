#pragma once

#include <map>
#include <optional>

#include "config/files/sources.hpp"
#include "config/game/game_parts.hpp"

namespace tiptoe::config {

inline constexpr std::size_t max_title_bytes = 80;
inline constexpr std::size_t max_description_bytes = 400;

/// Reads game objects and their maps. A map that several games name is built once.
class GameReader {
 public:
  /// Names are looked up in `config_folder` before the shipped games and maps. Readers that are
  /// given the same `parts` build only what has changed.
  explicit GameReader(Folder config_folder, Scrutiny scrutiny = Scrutiny::usual,
                      std::shared_ptr<GameParts> parts = nullptr)
      : config_folder_(std::move(config_folder)),
        scrutiny_(scrutiny),
        parts_(parts ? std::move(parts) : std::make_shared<GameParts>()) {}

  /// A game that must be fit to play. Gives nothing if it has mistakes.
  std::optional<Game> read(const Field& object);

  /// A scenario's game: `settings` is merged over its own, and `map` replaces its own if present.
  std::optional<Game> derive(const Field& object, const Field& settings, const Field& map);
  /// A game on a map that is being built. No round may start while a problem `stops_scenarios`.
  std::optional<Game> draft(const Field& object, const Field& map);

 private:
  struct LoadedMap {
    SharedDocument document;  ///< Null for a map written in place.
    Field object;
    GameParts::HashedMap built;
  };

  enum class Purpose { play, scenario, draft };

  std::optional<Game> finish(Game game, const Field& object, const Field& map, Purpose purpose);
  std::optional<LoadedMap> load(const Field& map, const Game& game);
  LoadedMap load_bare_field(Diagnostics& diagnostics);

  Folder config_folder_;
  Scrutiny scrutiny_;
  std::shared_ptr<GameParts> parts_;
  /// By the file's name, and whether a script plays on it.
  std::map<std::pair<std::string, bool>, LoadedMap> maps_by_file_;
};

std::string rules_hash_of(const Game& game);
/// Sets `rules` and `rules_hash` from the rest.
void make_rules(Game& game);

}  // namespace tiptoe::config
