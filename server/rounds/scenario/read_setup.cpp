#include "server/rounds/scenario/read_setup.hpp"

#include <fmt/format.h>

#include <numeric>

#include "config/game/load_game.hpp"
#include "world/angle.hpp"

namespace tiptoe::scenario {
namespace {

constexpr std::size_t max_scenario_guards = 64;
constexpr double max_yaw_deg = 1e6;

GuardOverride read_guard_override(const config::Field& entry, const GameType& type, Vec3 post) {
  entry.expect_object({"position", "yaw_deg", "look_at", "state", "hold"});
  GuardOverride guard{.position = entry["position"].point(),
                      .hold = entry["hold"].flag().value_or(false)};
  if (const auto yaw_deg = entry["yaw_deg"].number(-max_yaw_deg, max_yaw_deg)) {
    guard.yaw_deg = wrap_degrees(*yaw_deg);
  }
  if (const auto target = read_flat_point(entry["look_at"])) {
    const Vec3 feet = guard.position.value_or(post);
    if (guard.yaw_deg) entry["look_at"].reject(R"(give "look_at" or "yaw_deg", not both)");
    if (flat_distance(feet, *target) == 0) entry["look_at"].reject("is where he stands");
    guard.yaw_deg = yaw_of(*target - feet);
  }
  if (const auto state = entry["state"].choice(type.guard_states)) {
    guard.state = type.guard_states[*state];
  }
  return guard;
}

std::vector<ChunkPos> read_chunks(const config::Field& list) {
  std::vector<ChunkPos> chunks;
  for (const config::Field& entry : list.items()) {
    const std::optional<Vec3> pair = read_flat_point(entry);
    if (!pair) continue;
    const ChunkPos chunk{floor_to_int(pair->x), floor_to_int(pair->z)};
    if (chunk.x != pair->x || chunk.z != pair->z) entry.reject_expecting("whole numbers");
    chunks.push_back(chunk);
  }
  return chunks;
}

void read_lead_seat(const config::Field& value, Script& script) {
  script.setup.lead_seat =
      static_cast<int>(value.integer(0, std::max(0, script.setup.seats - 1)).value_or(0));
  if (script.game.rules->stage().roles.empty()) value.reject("is only for a game with roles");
}

/// A count from the first, or a list of indices.
std::vector<int> read_objectives_done(const config::Field& value, const Script& script) {
  if (!value || !value.diagnostics().ok()) return {};
  const std::vector<ObjectiveState> unordered =
      script.game.rules->start(script.setup)->state().objectives;
  const std::int64_t open = unordered.empty() ? std::ssize(script.game.map->objectives)
                                              : std::ranges::count(unordered, ObjectiveStatus::open,
                                                                   &ObjectiveState::status);
  const std::int64_t most = std::max<std::int64_t>(0, open - 1);
  std::vector<int> done;
  if (!value.is(config::JsonKind::list)) {
    done.resize(value.integer(0, most).value_or(0));
    std::iota(done.begin(), done.end(), 0);
    return done;
  }
  for (const config::Field& entry : value.items(most)) {
    const auto index = entry.integer(0, most);
    if (!index) continue;
    if (unordered.empty() && *index != std::ssize(done)) {
      entry.reject_expecting(
          fmt::format("{}, since this game's objectives come in order", done.size()));
    } else if (std::ranges::count(done, *index) > 0) {
      entry.reject("is listed twice");
    }
    done.push_back(static_cast<int>(*index));
  }
  return done;
}

}  // namespace

std::optional<Vec3> read_flat_point(const config::Field& value) {
  constexpr double farthest = World::max_coordinate;
  const auto pair = value.numbers(2, {-farthest, farthest}, "[x, z]");
  if (!pair) return std::nullopt;
  return Vec3{(*pair)[0], 0, (*pair)[1]};
}

void read_setup(const config::Field& root, Script& script) {
  RoundSetup& setup = script.setup;
  setup.seed = root["seed"].seed().value_or(setup.seed);
  setup.tick_rate = static_cast<int>(
      root["tick_rate"].integer(1, Script::max_tick_rate).value_or(setup.tick_rate));

  read_lead_seat(root["lead_seat"], script);
  for (const config::Field& meter : root["player_meters"].items(setup.seats))
    setup.player_meters.push_back(meter.number(0, 1).value_or(0));
  setup.objectives_done = read_objectives_done(root["objectives_done"], script);

  const std::vector<GuardPost>& posts = script.game.map->guards;
  std::vector<GuardPost> added;
  for (const config::Field& entry : root["guards"].items(max_scenario_guards)) {
    const bool has_post = setup.guards.size() < posts.size();
    const GuardOverride& guard = setup.guards.emplace_back(read_guard_override(
        entry, *script.game.type, has_post ? posts[setup.guards.size()].position : Vec3{}));
    if (has_post) continue;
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
