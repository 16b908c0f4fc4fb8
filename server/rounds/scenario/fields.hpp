#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "minigames/round_state.hpp"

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

std::span<const Field<RoundState>> round_fields();
std::span<const Field<GuardState>> guard_fields();
std::span<const Field<PlayerState>> player_fields();
std::span<const Field<Event>> event_fields();

/// An empty seat reads as a blank player, whoever last sat in it.
const PlayerState& reported_player(const RoundState& state, std::size_t seat);

void append_value(std::string& text, const FieldValue& value);

}  // namespace tiptoe::scenario
