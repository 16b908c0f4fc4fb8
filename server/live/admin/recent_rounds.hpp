#pragma once

#include "server/live/rooms/round_report.hpp"
#include "server/live/storage/notebook.hpp"

// The latest rounds of a server or a cluster, which are notes.
namespace tiptoe::admin {

inline constexpr std::size_t max_recent_rounds = 200;

/// For any thread, and it does not wait.
void note_round(storage::Notebook& notes, const rooms::RoundReport& report);
void drop_old_rounds(storage::Notebook& notes, std::int64_t oldest_unix_ms);

}  // namespace tiptoe::admin
