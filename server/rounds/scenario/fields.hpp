#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "common/result.hpp"
#include "config/json/wording.hpp"
#include "minigames/round_state.hpp"
#include "minigames/stage.hpp"

// The named values of a tick. A trace prints them and an expectation asks about them, so the two
// always use the same names.
namespace tiptoe::scenario {

using FieldValue = std::variant<bool, double, Vec3, std::string_view>;

template <class Owner>
struct Field {
  std::string_view name;  ///< A dot puts it in a nested object, as in "camera.facing".
  FieldValue (*read)(const Owner&);
  std::span<const std::string_view> choices{};  ///< For text, where they are the same in all games.
  bool (*is_traced)(const Owner&) = nullptr;    ///< For a value that only some games have.
};

struct ReportedPlayer : PlayerState {
  std::optional<std::string_view> role{};  ///< In a game with roles. Empty for an empty seat.
};

struct ReportedObjective {
  Vec3 position{};
  bool done = false;
};

std::span<const Field<RoundState>> round_fields();
std::span<const Field<GuardState>> guard_fields();
std::span<const Field<ReportedPlayer>> player_fields();
std::span<const Field<ReportedObjective>> objective_fields();
std::span<const Field<Event>> event_fields();

/// An empty seat reads as a blank player, whoever last sat in it.
ReportedPlayer reported_player(const RoundState& state, const Stage& stage, std::size_t seat);
ReportedObjective reported_objective(const RoundState& state, const Stage& stage,
                                     std::size_t index);

/// Its index. An error suggests the nearest of the fields' names and `other_names`.
template <class Owner>
Result<std::size_t> find_field(std::span<const Field<Owner>> fields, std::string_view name,
                               std::vector<std::string_view> other_names = {}) {
  const auto found = std::ranges::find(fields, name, &Field<Owner>::name);
  if (found != fields.end()) return found - fields.begin();
  for (const Field<Owner>& field : fields) other_names.push_back(field.name);
  return fail("unknown name " + config::quote(name) + "; " + config::suggest(name, other_names));
}

void append_value(std::string& text, const FieldValue& value);

}  // namespace tiptoe::scenario
