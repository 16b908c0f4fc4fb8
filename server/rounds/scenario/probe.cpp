#include "server/rounds/scenario/probe.hpp"

#include <fmt/format.h>

#include <charconv>
#include <utility>

namespace tiptoe::scenario {
namespace {

struct IndexedPath {
  std::size_t index = 0;
  std::string_view name;
};

/// Takes "players[2].seen" apart.
std::optional<IndexedPath> split_path(std::string_view path, std::string_view list) {
  if (!path.starts_with(list) || !path.substr(list.size()).starts_with('[')) return std::nullopt;
  IndexedPath parts;
  const char* end = path.data() + path.size();
  const auto parsed = std::from_chars(path.data() + list.size() + 1, end, parts.index);
  const std::string_view rest(parsed.ptr, end);
  if (parsed.ec != std::errc{} || !rest.starts_with("].")) return std::nullopt;
  parts.name = rest.substr(2);
  return parts;
}

/// `owner_in` finds the field's owner in a tick's state.
template <class Owner>
Result<Probe> probe_among(std::span<const Field<Owner>> fields, std::string_view name,
                          const auto& owner_in, std::vector<std::string_view> other_names = {}) {
  return find_field(fields, name, std::move(other_names)).map([&](std::size_t index) {
    const Field<Owner>& field = fields[index];
    return Probe{
        .read = [&field, owner_in](const RoundState& state) { return field.read(owner_in(state)); },
        .sample = field.read(Owner{}),
        .choices = {field.choices.begin(), field.choices.end()}};
  });
}

Result<Probe> probe_at(std::string_view path, const Script& script) {
  const Stage* stage = &script.game.rules->stage();
  const auto beyond = [](std::string_view what, std::size_t count) {
    return fail(fmt::format("there is no such {}: the round has {}, counted from 0", what, count));
  };
  if (const auto guard = split_path(path, "guards")) {
    const std::size_t count = script.game.map->guards.size();
    if (guard->index >= count) return beyond("guard", count);
    auto probe = probe_among(guard_fields(), guard->name,
                             [at = guard->index](const auto& state) { return state.guards[at]; });
    const auto states = script.game.type->guard_states;
    if (guard->name == "state") probe->choices.assign(states.begin(), states.end());
    return probe;
  }
  if (const auto player = split_path(path, "players")) {
    if (player->index >= script.seats.size()) return beyond("player", script.seats.size());
    if (player->name == "role" && stage->roles.empty()) return fail("this game has no roles");
    auto probe =
        probe_among(player_fields(), player->name, [stage, at = player->index](const auto& state) {
          return reported_player(state, *stage, at);
        });
    if (player->name != "role") return probe;
    for (const Role& role : stage->roles) probe->choices.emplace_back(role.name);
    return probe;
  }
  if (const auto objective = split_path(path, "objectives")) {
    const std::size_t count = stage->objectives.size();
    if (objective->index >= count) return beyond("objective", count);
    return probe_among(objective_fields(), objective->name,
                       [stage, at = objective->index](const auto& state) {
                         return reported_objective(state, *stage, at);
                       });
  }
  if (path == "event" || path == "events")
    return fail(
        R"(events are no single value; a condition asks for one with "event", and --trace prints them)");
  return probe_among(round_fields(), path, std::identity(),
                     {"event", "players[0].seen", "guards[0].state", "objectives[0].done"});
}

}  // namespace

Result<Probe> find_probe(std::string_view path, const Script& script) {
  Result<Probe> probe = probe_at(path, script);
  if (probe) probe->path = path;
  return probe;
}

std::string ChangeLog::after(const RoundState& state) {
  std::string value;
  append_value(value, probe_.read(state));
  const std::string before = std::exchange(value_, value);
  if (before.empty() || before == value) return "";
  has_changed_ = true;
  return fmt::format("{}: {} until tick {}, then {}\n", probe_.path, before, state.tick, value);
}

std::string ChangeLog::at_end(const RoundState& last) const {
  if (has_changed_) return "";
  return fmt::format("{}: {} on all {} ticks\n", probe_.path, value_, last.tick);
}

}  // namespace tiptoe::scenario
