#pragma once

#include "server/live/events/event.hpp"
#include "server/live/rooms/round_report.hpp"
#include "server/live/storage/notebook.hpp"

namespace tiptoe::events {

/// Events and their teams, kept as notes: so they outlast a restart, every node has them, and an
/// erasure finds their names. Any thread may call it, and no call waits.
class Ledger {
 public:
  explicit Ledger(storage::Notebook& notes) : notes_(notes) {}

  void write(const Event& event);
  std::optional<Event> find(const std::string& code) const;
  /// The newest first.
  std::vector<Event> list() const;
  /// Also takes its teams' names out of the notes.
  void remove(const Event& event);
  /// Of those that were opened before then.
  void drop_older(std::int64_t unix_ms);

  /// Counts it for its room's event, if that is running.
  void add_round(const rooms::RoundReport& report);
  /// It fades unless it is written again within `presence_ms`, as when its node has died.
  void write_presence(const std::string& code, const std::string& room, const Presence& presence,
                      std::int64_t room_opened_unix_ms);
  static constexpr std::int64_t presence_ms = 60'000;

  /// In order of rank.
  std::vector<Team> standings(const Event& event) const;
  /// Changes when any standings do.
  std::uint64_t version() const;

 private:
  storage::Notebook& notes_;
};

}  // namespace tiptoe::events
