#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "common/result.hpp"
#include "config/files/watcher.hpp"
#include "config/game/game_parts.hpp"
#include "config/json/diagnostics.hpp"

namespace tiptoe::config {

inline constexpr std::size_t max_game_name_bytes = 48;

/// The name appears in URLs, metrics and the database.
bool is_game_name(std::string_view name);

/// The games that a server offers.
struct Catalog {
  /// In the picker's order, and never empty. Games with the same map share one Map.
  std::vector<std::shared_ptr<const Game>> games;
  std::vector<std::string> notes{};  ///< Worth logging, but no mistakes.

  /// Null if there is none.
  std::shared_ptr<const Game> find(std::string_view name) const;
};

/// `did you mean "vault"?` for a slip in a game's name or for its title, and else a list of names.
std::string suggest_game(std::string_view wrong,
                         std::span<const std::shared_ptr<const Game>> games);

/// The games that have no mistakes. ConfigFolder is the usual way in.
Catalog read_catalog(const std::optional<std::filesystem::path>& folder, Diagnostics& diagnostics,
                     Scrutiny scrutiny = Scrutiny::usual,
                     std::shared_ptr<GameParts> parts = nullptr);

/// A config folder laid over the shipped files: games/NAME.json and maps/NAME.json add to the
/// shipped ones or replace those of the same name. For one thread at a time.
class ConfigFolder {
 public:
  /// With no folder, it gives the shipped games and never changes.
  explicit ConfigFolder(std::optional<std::filesystem::path> folder) : folder_(std::move(folder)) {}

  const std::optional<std::filesystem::path>& path() const { return folder_; }

  /// Reads every game, or reports every mistake. Once a file has replaced a shipped one, its
  /// absence is a mistake, so that defaults never slip in on a reload. Maps and rules that have not
  /// changed are shared with earlier catalogs.
  Result<Catalog> load();
  const std::shared_ptr<GameParts>& parts() const { return parts_; }

  /// Whether it is time to load again: server.json, or a file that the last load looked for, has
  /// changed and settled. Call it about four times a second.
  bool poll(Watcher::Time now) { return watcher_.poll(now); }

 private:
  std::optional<std::filesystem::path> folder_;
  Watcher watcher_;
  std::shared_ptr<GameParts> parts_ = std::make_shared<GameParts>();
  std::vector<std::filesystem::path> replacing_shipped_;
};

}  // namespace tiptoe::config
