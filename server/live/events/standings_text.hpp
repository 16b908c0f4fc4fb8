#pragma once

#include <nlohmann/json_fwd.hpp>
#include <span>

#include "server/live/events/event.hpp"

namespace tiptoe::events {

/// Players are told neither the seed, which they could practise on, nor other teams' rooms.
enum class Reader : std::uint8_t { player, admin };

nlohmann::ordered_json event_json(const Event& event, Reader reader);
nlohmann::ordered_json standings_json(const Event& event, std::span<const Team> teams,
                                      Reader reader);

/// A row for each person.
std::string standings_csv(std::span<const Team> teams);

/// A CSV field that a spreadsheet takes neither for a formula, nor for a number or a date.
std::string text_cell(std::string_view text);

}  // namespace tiptoe::events
