#pragma once

#include "server/live/rooms/identity.hpp"
#include "server/live/rooms/session.hpp"
#include "server/live/rooms/viewer.hpp"

namespace tiptoe::rooms {

/// What a client asks for in the URL of its socket.
struct JoinRequest {
  std::string room;
  std::string name{};
  std::string token{};
  bool spectate = false;
  std::string browser{};
  protocol::Dialect dialect{};
  std::string address{};  ///< Where the socket came from.

  /// A browser's secret of another length is passed over, since a short one could be guessed.
  Secrets secrets() const {
    constexpr std::size_t browser_characters = 32;
    return {token, browser.size() == browser_characters ? browser : ""};
  }
};

/// The part of a member that lasts only as long as one connection.
struct Client {
  Client(std::unique_ptr<Link> link, const protocol::Dialect& dialect, const ActiveConfig& active)
      : session(std::move(link), dialect, active),
        inputs(active.settings.tick_rate),
        viewer(dialect) {}

  Session session;
  InputBuffer inputs;
  Viewer viewer;
};

/// A player or a spectator.
struct Member : Identity {
  int seat = nobody;
  std::unique_ptr<Client> client{};  ///< Null while the seat is held for them.
  int absent_ticks = 0;
  int ticks_until_mark = 0;
  int ticks_until_call = 0;
  int still_ticks = 0;    ///< Since they last pressed anything. Counted in a game that has bots.
  bool has_body = false;  ///< In the present round.
  bool sits_out = false;  ///< Gave up a seat in this round. A new one would wipe their meter.
  bool idle = false;      ///< Has pressed nothing since the round began.
  bool finished = false;  ///< Had a body at the end of the round whose results are shown.
  bool wants_rematch = false;
  bool choosing = false;      ///< Has the list of games open.
  bool name_refused = false;  ///< And they have yet to be told.
  bool ready = false;
  bool removed = false;  ///< By the host, in this tick.
  bool gone = false;
  std::string address{};

  bool seated() const { return seat != nobody; }
  bool playing() const { return seated() && client; }
  protocol::MemberInfo info() const { return {id, name, seat, client != nullptr, wants_rematch}; }
  void note_activity() {
    idle = false;
    still_ticks = 0;
  }
  void tell(std::string_view text) const {
    if (client) client->session.post(protocol::Announcement{std::string(text)});
  }
};

}  // namespace tiptoe::rooms
