#pragma once

#include <map>
#include <optional>

#include "config/files/sources.hpp"
#include "config/game/game.hpp"

namespace tiptoe::config {

inline constexpr std::size_t max_title_bytes = 80;
inline constexpr std::size_t max_description_bytes = 400;

/// Reads game objects and their maps. A map that several games name is built once.
class GameReader {
 public:
  /// Names are looked up in `config_folder` before the shipped games and maps.
  explicit GameReader(Folder config_folder, Scrutiny scrutiny = Scrutiny::usual)
      : config_folder_(std::move(config_folder)), scrutiny_(scrutiny) {}

  /// A game that must be fit to play. Gives nothing if it has mistakes.
  std::optional<Game> read(const Field& object);

  /// A scenario's game: `settings` is merged over its own, and `map` replaces its own if present.
  std::optional<Game> derive(const Field& object, const Field& settings, const Field& map);

 private:
  struct LoadedMap {
    SharedDocument document;  ///< Null for a map written in place.
    Field object;
    std::shared_ptr<const Map> map;
    std::string hash;
  };

  enum class Purpose { play, scenario };

  std::optional<Game> finish(Game game, const Field& object, const Field& map, Purpose purpose);
  std::optional<LoadedMap> load(const Field& map, const GameType* type);
  static LoadedMap load_bare_field(Diagnostics& diagnostics);
  static LoadedMap build(SharedDocument document, const Field& object);

  Folder config_folder_;
  Scrutiny scrutiny_;
  std::map<std::string, LoadedMap> maps_by_file_;
};

/// Sets `rules` and `rules_hash` from the rest.
void make_rules(Game& game);

}  // namespace tiptoe::config
