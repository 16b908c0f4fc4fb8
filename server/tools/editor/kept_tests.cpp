#include "server/tools/editor/kept_tests.hpp"

#include <fmt/format.h>

#include "config/json/wording.hpp"
#include "server/rounds/scenario/json_text.hpp"
#include "server/rounds/scenario/scenario.hpp"
#include "server/rounds/scenario/scenario_writer.hpp"
#include "server/tools/maps/level_name.hpp"

namespace tiptoe::editor {
namespace {

std::string scene_text(const scenario::Script& scene, const std::string& game) {
  scenario::Playback playback(scene);
  playback.advance();
  const SightVerdict& sight = playback.state().players[0].sight;
  std::string weight;
  scenario::append_rounded(weight, sight.weight);
  return fmt::format(
      R"({{
  "version": 1,
  "game": {},
{}  "ticks": 1,
  "players": [{{ "position": {}{} }}],
  "expect": [
    {{ "always": {{ "players[0].seen": {}, "players[0].rule": "{}", "players[0].weight": {} }} }}
  ]
}}
)",
      config::quote(game), scenario::setup_members(scene),
      scenario::exact_text(*scene.setup.player_starts.at(0)),
      playback.inputs()[0].steps[0].crouch ? R"(, "inputs": [{ "crouch": true }])" : "",
      sight.seen(), sight_rule_names[static_cast<std::size_t>(sight.rule)], weight);
}

Result<void> check_that_it_passes(const std::string& text, const std::filesystem::path& file) {
  return scenario::parse_scenario(text, file)
      .and_then([](const scenario::Scenario& kept) -> Result<void> {
        const std::vector<std::string> failures = run_scenario(kept).failures;
        if (failures.empty()) return {};
        return fail("the test would not pass, so it was not kept: " + failures.front());
      });
}

}  // namespace

Result<std::string> keep_test(const Folder& folder, Draft& draft, const std::string& title,
                              const scenario::Script& script, Keepsake kind) {
  const std::filesystem::path file =
      folder.root() / "tests" / (maps::level_name_from(title) + ".json");
  if (config::may_exist(file)) return fail(folder.name_of(file) + " exists: choose another name");
  if (script.game.rules_hash != draft.level().game->rules_hash)
    return fail("the level has changed since that play: play it again");

  const std::string game = "../" + folder.name_of(draft.paths()[game_file]);
  std::string text = kind == Keepsake::scene ? scene_text(script, game)
                                             : scenario::scenario_text(script, {.game_name = game});
  text.insert(text.find('\n'), fmt::format("\n  \"description\": {},", config::quote(title)));
  return draft.save()
      .and_then([&] { return folder.make(file.parent_path()); })
      .and_then([&] { return check_that_it_passes(text, file); })
      .and_then([&] { return folder.write(file, text); })
      .map([&] { return folder.name_of(file); });
}

}  // namespace tiptoe::editor
