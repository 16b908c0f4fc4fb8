#include <algorithm>

#include "minigames/minigame.hpp"

// One line for each type: its folder under minigames/, which is also its namespace.
#define TIPTOE_GAME_TYPES(TYPE) \
  TYPE(azrael_sneak)            \
  TYPE(vault)                   \
  TYPE(statues)                 \
  TYPE(be_the_cat)

namespace tiptoe {

#define TIPTOE_DECLARE(folder) \
  namespace folder {           \
  GameType game_type();        \
  }
TIPTOE_GAME_TYPES(TIPTOE_DECLARE)

std::span<const GameType> game_types() {
#define TIPTOE_LIST(folder) folder::game_type(),
  static const std::array types{TIPTOE_GAME_TYPES(TIPTOE_LIST)};
  return types;
}

const GameType* find_game_type(std::string_view name) {
  const auto types = game_types();
  const auto found = std::ranges::find(types, name, &GameType::name);
  return found == types.end() ? nullptr : &*found;
}

}  // namespace tiptoe
