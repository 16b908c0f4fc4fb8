#include "server/rounds/scenario/read_setup.hpp"

#include "config/game/load_game.hpp"
#include "world/angle.hpp"

namespace tiptoe::scenario {
namespace {

constexpr std::size_t max_scenario_guards = 64;
constexpr double max_yaw_deg = 1e6;

GuardOverride read_guard_override(const config::Field& entry, const GameType& type) {
  entry.expect_object({"position", "yaw_deg", "state", "hold"});
  GuardOverride guard{.position = entry["position"].point(),
                      .hold = entry["hold"].flag().value_or(false)};
  if (const auto yaw_deg = entry["yaw_deg"].number(-max_yaw_deg, max_yaw_deg)) {
    guard.yaw_deg = wrap_degrees(*yaw_deg);
  }
  if (const auto state = entry["state"].choice(type.guard_states)) {
    guard.state = type.guard_states[*state];
  }
  return guard;
}

std::vector<ChunkPos> read_chunks(const config::Field& list) {
  constexpr double farthest = World::max_coordinate;
  std::vector<ChunkPos> chunks;
  for (const config::Field& entry : list.items()) {
    const auto pair = entry.numbers(2, {-farthest, farthest}, "[x, z]");
    if (!pair) continue;
    const ChunkPos chunk{floor_to_int((*pair)[0]), floor_to_int((*pair)[1])};
    if (chunk.x != (*pair)[0] || chunk.z != (*pair)[1]) entry.reject_expecting("whole numbers");
    chunks.push_back(chunk);
  }
  return chunks;
}

}  // namespace

void read_setup(const config::Field& root, Script& script) {
  RoundSetup& setup = script.setup;
  setup.seed = root["seed"].seed().value_or(setup.seed);
  setup.tick_rate = static_cast<int>(
      root["tick_rate"].integer(1, Script::max_tick_rate).value_or(setup.tick_rate));

  std::vector<GuardPost> added;
  for (const config::Field& entry : root["guards"].items(max_scenario_guards)) {
    const GuardOverride& guard =
        setup.guards.emplace_back(read_guard_override(entry, *script.game.type));
    if (setup.guards.size() <= script.game.map->guards.size()) continue;
    if (!entry["position"]) entry.reject(R"(the map has no such guard, so he needs a "position")");
    added.push_back({guard.position.value_or(Vec3{}), guard.yaw_deg.value_or(0)});
  }
  const std::vector<ChunkPos> unloaded = read_chunks(root["unloaded_chunks"]);
  if (!root.diagnostics().ok() || (added.empty() && unloaded.empty())) return;

  const auto map = std::make_shared<Map>(*script.game.map);
  map->guards.insert(map->guards.end(), added.begin(), added.end());
  for (const ChunkPos chunk : unloaded) map->world.unload(chunk);
  script.game.map = map;
  script.game = config::with_rules(std::move(script.game));
}

}  // namespace tiptoe::scenario
