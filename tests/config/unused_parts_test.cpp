#include "config/check.hpp"
#include "config/game/catalog.hpp"
#include "tests/config/config_kit.hpp"

namespace tiptoe::config {
namespace {

std::string game_with_every_part(const std::string& type) {
  return R"({"type": ")" + type + R"(", "map": )" +
         replaced(std::string(yard_map), "[0.5, 0, 0.5] }]",
                  R"([0.5, 0, 0.5], "patrol": [[8, 0, 0]], "blocked_arcs": [[0, 20]] }],
                  "markers": {"cage": [0, 4, 0], "cgae": [0, 4, 0]})") +
         "}";
}

TEST(UnusedMapParts, EachGameTypeWarnsOfWhatItIgnores) {
  const auto warnings = [](const std::string& type) {
    return value_of(game_from(game_with_every_part(type))).warnings;
  };
  const auto patrol = HasSubstr("map.guards[0].patrol: is ignored");
  const auto arcs = HasSubstr("map.guards[0].blocked_arcs: is ignored");
  const auto no_markers = HasSubstr("reads no markers");
  EXPECT_THAT(warnings("azrael_sneak"),
              ElementsAre(patrol, AllOf(HasSubstr("markers.cgae"), HasSubstr("\"cage\""))));
  EXPECT_THAT(warnings("vault"), ElementsAre(arcs, no_markers, no_markers));
  EXPECT_THAT(warnings("statues"), ElementsAre(patrol, arcs, no_markers, no_markers));
}

TEST(UnusedMapParts, ALanternIsReadOnlyAtNight) {
  const std::string by_day = replaced(game_with_every_part("azrael_sneak"), "cgae", "lantern_1");
  EXPECT_THAT(value_of(game_from(by_day)).warnings, testing::Contains(HasSubstr("lantern_1")));

  const Game game = value_of(game_from(R"({"night": {"dark_range": 15},)" + by_day.substr(1)));
  EXPECT_THAT(game.warnings, ElementsAre(HasSubstr("patrol")));
  EXPECT_THAT(game.rules->stage().sight.night.lanterns, ElementsAre(Vec3(0, 4, 0)));
  EXPECT_THAT(game.rules->stage().needed_packets, testing::Contains("night"));
}

TEST(UnusedMapParts, ReachCheckAndTheServersLog) {
  const TempFolder folder;
  EXPECT_THAT(value_of(check(folder.path().string())).warnings, ElementsAre()) << "shipped games";
  folder.write("games/cat.json", game_with_every_part("azrael_sneak"));
  const auto names_patrol = testing::Contains(HasSubstr("patrol: is ignored"));
  EXPECT_THAT(value_of(check(folder.path().string())).warnings, names_patrol);
  EXPECT_THAT(value_of(ConfigFolder(folder.path()).load()).notes, names_patrol);
}

}  // namespace
}  // namespace tiptoe::config
