#pragma once

#include "server/live/rooms/room_view.hpp"
#include "server/live/rooms/round_cycle.hpp"

namespace tiptoe::rooms {

/// Carries packets between some clients and their Roster and RoundCycle. It belongs to one thread
/// and knows time only as ticks.
class Room {
 public:
  Room(ShardContext& context, std::string code, Listing listing, RoomOptions options);
  ~Room();
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  void admit(const JoinRequest& request, std::unique_ptr<Link> link);

  // The three stages of a tick, in order. They throw what the game throws.
  void read_clients();
  void step();
  void write_clients();

  /// They stay out of this room. False if there is no such member.
  bool remove(std::uint32_t member_id, const Reason& why);
  bool kick(std::uint32_t member_id) { return remove(member_id, reason::kicked); }
  void start_event() { cycle_.start_event(); }
  /// An operator's own words.
  void announce(const std::string& text);
  void notify(const std::string& text);
  /// Gives another name to everybody who has one of these, also on the results.
  void forget_names(const NameTest& is_erased);
  void close(const Reason& reason);

  bool closed() const { return closed_; }
  /// Its players have gone, and it only keeps its code.
  bool is_deserted() const { return has_had_player_ && listing_.players == 0; }
  RoomView view(bool with_state) const;
  void list_hot_memory(HotMemory& hot) const;

 private:
  using Phase = protocol::Phase;

  const ActiveConfig& active() const { return *context_.active; }
  const config::RoomSettings& settings() const { return active().settings.rooms; }

  Member* add_newcomer(const JoinRequest& request);
  void send_updates();
  bool has_expired() const;
  void close_if_unused();
  protocol::RoomState room_state() const;
  void publish_changes();

  ShardContext& context_;
  std::string code_;
  Listing listing_;  ///< As last published.
  Roster roster_;
  RoundCycle cycle_;
  RoomNotice room_notice_;

  int playerless_ticks_ = 0;
  int unattended_ticks_ = 0;  ///< With no player connected.
  bool has_had_player_ = false;
  bool closed_ = false;
};

}  // namespace tiptoe::rooms
