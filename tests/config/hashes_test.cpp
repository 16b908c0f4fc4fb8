#include <gtest/gtest.h>

#include "config/game/game_reader.hpp"
#include "minigames/settings/binder.hpp"
#include "tests/kit/yard.hpp"

namespace tiptoe::test {
namespace {

struct LaterSettings {
  int lives = 0;

  void declare(SettingBinder& bind) {
    bind.added_later([&] { bind.integer("round.lives", lives, {0, 9}, "", "0 is no limit."); });
  }
};

TEST(RulesHash, ALaterSettingCountsOnlyOnceItIsChanged) {
  const auto released = game_from("yard", yard_file());
  const auto hash_with = [&](std::int64_t lives) {
    config::Game game = *released;
    game.settings.push_back(table_of<LaterSettings>().front());
    game.settings.back().value = lives;
    config::make_rules(game);
    return game.rules_hash;
  };
  EXPECT_EQ(hash_with(0), released->rules_hash);
  EXPECT_NE(hash_with(3), released->rules_hash);
}

TEST(MapHash, AndTheIdsOfPlacedBlocksDependOnNoOtherType) {
  const auto floor_with = [](const std::string& other_types, const std::string& covered) {
    return game_from("floor", R"({"type": "statues", "map": {"palette": {)" + other_types +
                                  R"("tile": {}},
      "bounds": {"min": [-8, -1, -8], "max": [7, 30, 7]},
      "fills": [{"from": [0, -1, 0], "to": [0, -1, 0], "block": ")" +
                                  covered + R"("},
                {"from": [-8, -1, -8], "to": [7, -1, 7], "block": "tile"}],
      "spawn": [0, 0, -4], "objectives": [[0, 0, 4]], "guards": [{"position": [4, 0, 4]}]}})");
  };
  const auto plain = floor_with("", "tile");
  for (const auto& other :
       {floor_with(R"("a_spare": {},)", "tile"), floor_with(R"("a_spare": {},)", "a_spare")}) {
    EXPECT_EQ(other->map_hash, plain->map_hash);
    EXPECT_EQ(other->map->world.block_at({0, -1, 0}), 1) << "whatever is built in";
    EXPECT_EQ(other->map->world.type_at({0, -1, 0}).name, "tile");
  }
  EXPECT_EQ(plain->map->world.block_at({0, -1, 0}), 1);
}

}  // namespace
}  // namespace tiptoe::test
