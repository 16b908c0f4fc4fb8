#include <algorithm>

#include "minigames/minigame.hpp"

namespace tiptoe {

std::span<const GameType> game_types() {
  static const std::vector<GameType> types{};
  return types;
}

const GameType* find_game_type(std::string_view name) {
  const auto types = game_types();
  const auto found = std::ranges::find(types, name, &GameType::name);
  return found == types.end() ? nullptr : &*found;
}

}  // namespace tiptoe
