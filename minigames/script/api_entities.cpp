// Things that a script puts in the round, to be seen. They stop nobody.

#include <fmt/format.h>

#include "minigames/script/call.hpp"

namespace tiptoe::script {
namespace {

// All are sent whenever one changes.
constexpr int max_entities = 128;

Thing& entity_of(Call& call) {
  const int id = call.integer(0, INT32_MAX);
  std::vector<Thing>& things = call.now().things;
  if (id < call.round.first_entity || id >= std::ssize(things) ||
      things[id].state == ThingState::gone)
    call.reject("there is no such entity");
  return things[id];
}

int call_spawn(Call& call) {
  std::vector<std::string_view> names{"acorn", "ball", "crate", "crown", "flag", "key", "star"};
  for (const auto& [name, boxes] : call.round.rules.program->source.models)
    names.emplace_back(name);
  Thing entity{.model = names[call.choice(names)], .position = call.point()};
  if (call.has_next()) entity.size = call.number(0.05, 64);

  std::vector<Thing>& things = call.now().things;
  call.charge(20 + std::ssize(things));
  auto free = std::ranges::find(things.begin() + call.round.first_entity, things.end(),
                                ThingState::gone, &Thing::state);
  if (free == things.end()) {
    if (std::ssize(things) - call.round.first_entity == max_entities)
      Sandbox::of(call.lua).overspend(fmt::format("over the limit of {} entities", max_entities));
    free = things.emplace(free);
  }
  *free = entity;
  return call.give(static_cast<int>(free - things.begin()));
}

int call_move(Call& call) {
  Thing& entity = entity_of(call);
  entity.position = call.point();
  if (call.has_next()) entity.yaw_deg = wrap_degrees(call.number(-1e9, 1e9));
  entity.state = ThingState::resting;
  entity.holder = nobody;
  return 0;
}

int call_attach(Call& call) {
  Thing& entity = entity_of(call);
  entity.holder = call.player();
  entity.state = ThingState::carried;
  return 0;
}

int call_remove(Call& call) {
  entity_of(call) = {.state = ThingState::gone};
  return 0;
}

}  // namespace

std::span<const Method> entity_methods() {
  static constexpr auto all = std::to_array<Method>({
      {"spawn", "model: string, x: number, y: number, z: number, size?: number", "integer",
       "A new entity, `size` blocks high (1). The model is one of the game's `models`, or `acorn`, "
       "`ball`, `crate`, `crown`, `flag`, `key` or `star`.",
       method<call_spawn>},
      {"move", "entity: integer, x: number, y: number, z: number, yaw_deg?: number", "",
       "Puts it there, and perhaps turns it.", method<call_move>},
      {"attach", "entity: integer, player: integer", "",
       "It floats over that player's head, until it is moved.", method<call_attach>},
      {"remove", "entity: integer", "", "A later entity may get its id.", method<call_remove>},
  });
  return all;
}

}  // namespace tiptoe::script
