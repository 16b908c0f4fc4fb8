#include "minigames/script/script_rules.hpp"

#include <fmt/format.h>

#include "minigames/navigation/movers.hpp"
#include "minigames/script/script_round.hpp"

namespace tiptoe::script {

ScriptRules::ScriptRules(std::shared_ptr<const Program> script, SettingTable table,
                         std::shared_ptr<const Map> map)
    : program(std::move(script)),
      settings(std::move(table)),
      base(program->base->make_rules(settings, std::move(map))),
      stage_(base->stage()) {
  stage_.goal = program->goal.value_or(stage_.goal);
  stage_.meter_label = program->meter_label.value_or(stage_.meter_label);
  stage_.hints = program->hints.value_or(stage_.hints);
  stage_.ranks_by_score = program->ranks_by_score;
  stage_.players_needed = program->players_needed;
  stage_.bots = program->bots;
  stage_.is_scripted = true;
  stage_.models = &program->source.models;
  for (const std::string_view name :
       {"script_details", "standings", "sidebar", "things", "block_changes"}) {
    if (std::ranges::count(stage_.needed_packets, name) == 0) stage_.needed_packets.push_back(name);
  }
  for (const RoleSheet& sheet : program->roles)
    stage_.roles.push_back(sheet.role_on(stage_, base->map()));
  if (!stage_.roles.empty()) stage_.needed_packets.emplace_back("roles");
  if (program->uses_paths)
    paths.emplace(base->map(), untimed(player_mover(stage_.player, Pace{})),
                  std::vector{base->map().spawn});
}

std::vector<MapProblem> ScriptRules::problems() const {
  std::vector<MapProblem> found = base->problems();
  for (const RoleSheet& sheet : program->roles)
    std::ranges::copy(sheet.problems_on(map()), std::back_inserter(found));
  return found;
}

// A script may read any marker or region.
std::vector<MapProblem> ScriptRules::unused_parts() const {
  std::vector<MapProblem> found = base->unused_parts();
  std::erase_if(found, [](const MapProblem& each) {
    return each.path.starts_with("markers.") || each.path == "regions";
  });
  return found;
}

std::vector<std::string> ScriptRules::meaning() const {
  std::vector<std::string> lines = base->meaning();
  lines.insert(lines.begin(),
               fmt::format("{} runs it, and it is ranked by {}", program->source.file,
                           program->ranks_by_score ? "score" : "time"));
  return lines;
}

std::unique_ptr<Minigame> ScriptRules::start(const RoundSetup& setup) const {
  return std::make_unique<ScriptRound>(*this, setup);
}

std::shared_ptr<const Rules> make_script_rules(std::shared_ptr<const Program> program,
                                               const SettingTable& settings,
                                               std::shared_ptr<const Map> map) {
  return std::make_shared<ScriptRules>(std::move(program), settings, std::move(map));
}

}  // namespace tiptoe::script
