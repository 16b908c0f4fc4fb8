#pragma once

#include <set>

#include "server/live/events/ledger.hpp"
#include "server/live/rooms/lobby.hpp"

namespace tiptoe::events {

inline constexpr rooms::Reason no_such_event{"no_such_event", "There is no event with that code.",
                                             404};
inline constexpr rooms::Reason event_over{"event_over", "The event is over. Thanks for playing!",
                                          409};
inline constexpr rooms::Reason event_full{"event_full", "The event has no room for another team.",
                                          409};

/// This server's rooms for events: it deals people into them, and starts and closes them when the
/// ledger says so. It is for the lobby's thread.
class Dealer {
 public:
  using Post = std::function<void(std::function<void()>)>;

  /// `post` brings a task from a room's thread to the lobby's.
  Dealer(rooms::Lobby& lobby, Ledger& ledger, Post post)
      : lobby_(lobby), ledger_(ledger), post_(std::move(post)) {}

  /// The code of a room that has a seat for this browser: its earlier one, if possible.
  rooms::Lobby::Answer<std::string> deal(const Event& event, const std::string& browser);
  /// Call it a few times a second, and after a change to an event.
  void keep_up();

 private:
  struct Table {
    std::string event{};
    std::int64_t opened_unix_ms = 0;
    std::multiset<std::string> seated{};             ///< Their browsers, when last looked at.
    std::map<std::string, std::int64_t> promised{};  ///< By browser: until when.
    std::set<std::string> regulars{};                ///< Browsers that have had a seat.
    Presence presence{};
    std::int64_t written_unix_ms = 0;
  };

  std::optional<std::string> room_for(const Event& event, const std::string& browser) const;
  bool has_place_for_team(const Event& event) const;
  void take_view(const rooms::RoomView& view);

  rooms::Lobby& lobby_;
  Ledger& ledger_;
  Post post_;
  std::map<std::string, Table> tables_;  ///< By room.
};

}  // namespace tiptoe::events
