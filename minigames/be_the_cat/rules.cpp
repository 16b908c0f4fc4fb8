#include "minigames/be_the_cat/rules.hpp"

#include <fmt/format.h>

#include "minigames/azrael_sneak/scene.hpp"
#include "minigames/be_the_cat/played_cat.hpp"

namespace tiptoe::be_the_cat {
namespace {

Stage stage_of(const Settings& settings, const Map& map) {
  Stage stage = azrael_sneak::scene_of(settings, map);
  stage.goal = "Untie the ropes before the time is up";
  stage.hints = {"A player is the cat. When he stretches, find cover.",
                 "He hears which way creaks and sprints come from.",
                 "Draw his gaze, and a friend can untie a rope behind his back."};
  stage.roles = {{.name = "sneaker",
                  .title = "Sneaker",
                  .goal = stage.goal,
                  .hints = stage.hints,
                  .meter_label = stage.meter_label,
                  .player = settings.player},
                 {.name = "cat",
                  .title = "Azrael",
                  .goal = "Guard the ropes until the time is up",
                  .hints = {"Keep a sneaker in sight to catch them.",
                            "Nap before you are worn out, and you can wake when you like.",
                            "Even asleep, you hear which way a creak comes from."},
                  .meter_label = "Sleepy",
                  .player = settings.player,
                  .controls = Controls::gaze,
                  .framing = Framing::shoulder}};
  stage.players_needed = 2;
  stage.ranks_by_score = true;
  stage.bots = "be_the_cat";
  stage.needed_packets = {"stage_details", "stakes", "roles", "standings", "sidebar"};
  return stage;
}

}  // namespace

CatRules::CatRules(const Settings& settings, const std::shared_ptr<const Map>& map)
    : StealthRules(settings, map, stage_of(settings, *map), ObjectiveKind::rope),
      settings_(settings) {}

std::vector<MapProblem> CatRules::problems() const {
  std::vector<MapProblem> found = StealthRules::problems();
  if (map().guards.size() > 1)
    found.push_back({"guards", "this game takes one guard, whom a player drives", true});
  return found;
}

std::vector<std::string> CatRules::meaning() const {
  const CatSettings& cat = settings_.cat;
  std::vector<std::string> lines = StealthRules::meaning();
  lines.insert(lines.begin(),
               fmt::format("caught after {:.1f} s in view", settings_.meter.fill_seconds));
  lines.push_back(fmt::format("the cat turns right round in {:.1f} s", 360 / cat.turn_speed));
  const double cycle_seconds = cat.awake_seconds + cat.asleep_seconds + cat.waking_seconds;
  lines.push_back(fmt::format("his eyes are open for {:.0f}% of the time at most",
                              100 * cat.awake_seconds / cycle_seconds));
  return lines;
}

GameType game_type() {
  return game_type_of<CatRules, Settings>("be_the_cat", "cat_garden", cat_state_names);
}

}  // namespace tiptoe::be_the_cat
