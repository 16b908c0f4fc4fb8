#pragma once

#include <optional>

#include "server/live/storage/notebook.hpp"
#include "server/live/storage/outbox.hpp"

// Results and notes as the JSON that Redis holds.
namespace tiptoe::cluster {

/// It holds a "revision", which grows with each change of names and each thing that an operator
/// takes away from the time. Redis keeps the highest, so a node that missed a removal cannot undo
/// it.
std::string time_text(const storage::SharedTime& time);
std::optional<storage::SharedTime> parse_time(const std::string& text);

std::string note_text(const storage::Note& note);
std::optional<storage::Note> parse_note(const std::string& text);

std::string totals_text(const std::vector<storage::GameTotals>& totals);
/// Adds up several databases' totals, in order of game and rules.
std::vector<storage::GameTotals> sum_totals(const std::vector<std::string>& texts);

}  // namespace tiptoe::cluster
