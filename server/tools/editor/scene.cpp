#include "server/tools/editor/scene.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "config/json/wording.hpp"
#include "config/map/limits.hpp"
#include "server/rounds/scenario/explanation.hpp"

namespace tiptoe::editor {
namespace {

/// The first of a game's states in which a guard looks about him.
std::string watching_state(const config::Game& game) {
  for (const std::string_view state : game.type->guard_states) {
    const auto round =
        game.rules->start({.seats = 0, .guards = {{.state = std::string(state), .hold = true}}});
    round->tick({});
    if (round->state().guards.at(0).watching()) return std::string(state);
  }
  return "";
}

}  // namespace

Result<scenario::Script> read_scene(const config::Game& game, const config::Field& scene) {
  const std::vector<GuardPost>& posts = game.map->guards;
  scenario::Script script{.game = game, .setup = {.seats = 1}};
  script.setup.guards.assign(posts.size(),
                             {.state = posts.empty() ? "" : watching_state(game), .hold = true});
  const std::vector<config::Field> guards = scene["guards"].items(posts.size());
  for (std::size_t index = 0; index < std::min(guards.size(), posts.size()); ++index) {
    GuardOverride& guard = script.setup.guards[index];
    // A kept test then follows a guard whom the map moves.
    if (const auto at = guards[index]["position"].point(); at != posts[index].position)
      guard.position = at;
    guard.yaw_deg = guards[index]["yaw_deg"].number(-config::max_yaw_deg, config::max_yaw_deg);
  }
  script.setup.player_starts = {scene.required("player").point()};
  const Input input{.crouch = scene["crouch"].flag().value_or(false)};
  if (!scene.diagnostics().ok()) return scene.diagnostics().failure();
  script.add_tick(std::array{SeatInput::joining(input)});
  return script;
}

Result<std::string> verdict_json(const scenario::Script& scene) {
  return scenario::explain(scene, 1, 0).map([](const scenario::Explanation& explanation) {
    std::vector<std::string> reasons;
    for (const scenario::Look& look : explanation.players.at(0).looks)
      reasons.push_back(config::quote(scenario::reason_for(look, explanation.sight)));
    return fmt::format(R"({{"explanation":{},"reasons":[{}]}})",
                       scenario::explanation_json(explanation, {}), fmt::join(reasons, ","));
  });
}

}  // namespace tiptoe::editor
