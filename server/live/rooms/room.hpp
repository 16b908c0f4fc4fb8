#pragma once

#include "server/live/rooms/member.hpp"
#include "server/live/rooms/room_view.hpp"
#include "server/live/rooms/shard_context.hpp"

namespace tiptoe::rooms {

/// Some people and their rounds. It belongs to one thread and knows time only as ticks.
///
/// room.cpp has its tick and phases, room_members.cpp who comes and goes, and room_packets.cpp what
/// they may ask for.
class Room {
 public:
  Room(ShardContext& context, std::string code, Listing listing);
  ~Room();
  Room(const Room&) = delete;
  Room& operator=(const Room&) = delete;

  void admit(const JoinRequest& request, std::unique_ptr<Link> link);

  // The three stages of a tick, in order. They throw what the game throws.
  void read_clients();
  void step();
  void write_clients();

  bool kick(std::uint32_t member_id);
  void announce(const std::string& text);
  void close(const Reason& reason);

  bool closed() const { return closed_; }
  RoomView view(bool with_state) const;
  void list_hot_memory(HotMemory& hot) const;

 private:
  using Phase = protocol::Phase;

  const ActiveConfig& active() const { return *context_.active; }
  const config::RoomSettings& settings() const { return active().settings.rooms; }
  std::shared_ptr<const ServedGame> next_game() const;

  void advance();
  void enter(Phase phase);
  void begin_countdown();
  void count_down();
  void pose();
  void begin_round();
  void play();
  void show_results_when_due();
  void wait_for_rematch();
  void set_timer(std::optional<int> ticks);
  void send_updates();
  void close_if_unused();

  Member* newcomer(const JoinRequest& request);
  bool take_seat(Member& member);
  void give_up_seat(Member& member);
  void bench_idle_players();
  bool has_room_to_watch() const;
  void disconnect(Member& member, const protocol::Disconnect& why);
  void remove_ended();
  std::uint32_t host() const;
  protocol::RoomState room_state() const;
  void publish();

  void receive(Member& member);
  void handle(Member& member, const protocol::Hello& packet);
  void handle(Member& member, const protocol::PlayerInput& packet);
  void handle(Member& member, const protocol::Ping& packet);
  void handle(Member& member, const protocol::Rename& packet);
  void handle(Member& member, const protocol::MarkSpot& packet);
  void handle(Member& member, const protocol::ChooseGame& packet);
  void handle(Member& member, const protocol::Rematch& packet);
  void handle(Member& member, const protocol::Leave& packet);
  void handle(Member& member, const protocol::Spectate& packet);
  void handle(Member& member, const protocol::Follow& packet);
  void handle(Member& member, const protocol::Choosing& packet);
  void handle(Member& /*member*/, protocol::UnknownPacket /*packet*/) {}

  ShardContext& context_;
  std::string code_;
  Listing listing_;  ///< As last published.
  std::string next_game_;
  std::vector<Member> members_;  ///< In order of arrival.
  std::uint32_t last_member_id_ = 0;

  Phase phase_ = Phase::waiting;
  int phase_ticks_ = 0;
  std::optional<int> timer_ticks_;  ///< Until the round, or until the rematch.
  int choosing_ticks_ = 0;          ///< For which the host may still hold a rematch back.
  int playerless_ticks_ = 0;
  int unattended_ticks_ = 0;  ///< With no player connected.

  std::unique_ptr<Round> round_;
  std::uint32_t round_number_ = 1;
  std::uint64_t seed_;
  int take_ = 0;
  std::vector<SeatInput> seats_;

  Notice room_notice_;
  Notice results_notice_;
  bool changed_ = true;  ///< Since the last `publish`.
  bool needs_posing_ = true;
  bool closed_ = false;
};

}  // namespace tiptoe::rooms
