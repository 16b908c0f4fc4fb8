#pragma once

#include <map>
#include <memory>
#include <string>

#include "config/game/game.hpp"
#include "config/json/field.hpp"

namespace tiptoe::config {

/// Builds the large parts of games, or gives those of an earlier load where nothing has changed. It
/// keeps none alive: a part is found for as long as a config or a round holds it. For one thread at
/// a time.
class GameParts {
 public:
  struct HashedMap {
    std::shared_ptr<const Map> map;  ///< Null if it has mistakes.
    std::string hash;
  };

  /// With `keeps_palette`, as a script needs it, whatever the object says.
  HashedMap map_in(const Field& object, bool keeps_palette);
  /// As `make_rules`.
  void give_rules(Game& game);

 private:
  struct Variant {
    std::weak_ptr<const Map> map;
    std::string hash;  ///< Empty until a game needs it.
  };
  struct KnownMap {
    Variant as_written;
    Variant with_palette;
    Diagnostics findings;
    std::string place;  ///< Of the object, which its findings name.

    bool is_current(const std::string& place_now) const;
  };
  struct KnownRules {
    std::weak_ptr<const Rules> rules;
    const Map* map = nullptr;  ///< Its rules keep it alive.
  };

  std::map<std::string, KnownMap> maps_;
  std::map<std::string, KnownRules> rules_;
};

}  // namespace tiptoe::config
