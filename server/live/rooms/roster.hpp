#pragma once

#include "server/live/rooms/door.hpp"
#include "server/live/rooms/member.hpp"
#include "server/live/rooms/shard_context.hpp"

namespace tiptoe::rooms {

/// Who is in a room: their seats, names and connections. It knows nothing of rounds.
class Roster {
 public:
  Roster(ShardContext& context, int seats) : context_(context), seats_(seats) {}

  /// In order of arrival.
  std::span<Member> members() { return members_; }
  std::span<const Member> members() const { return members_; }
  int seats() const { return seats_; }
  /// The player who has been here longest, so a host who reloads the page is the host again.
  const Member* host() const;

  /// The member with the request's token, or else one whose seat is held for its browser.
  Member* find_returning(const JoinRequest& request);
  /// Null if there is no place for them.
  Member* add(const JoinRequest& request, bool watching);
  void connect(Member& member, std::unique_ptr<Link> link, const protocol::Dialect& dialect);
  void disconnect(Member& member, const protocol::Disconnect& why);
  /// Call it once a tick. It holds the seats of those who may well come back.
  void remove_ended();
  /// They stay out, and one who is away is told why on coming back. False if there is no such one.
  bool remove(std::uint32_t member_id, const Reason& why);
  const Door& door() const { return door_; }
  void lock(bool locked);

  bool take_seat(Member& member);
  void give_up_seat(Member& member);
  void bench_idle_players();
  void ask_for_rematch(Member& member);
  void set_ready(Member& member, bool ready);
  bool has_room_to_watch() const;

  /// A name that somebody else has gets a number, and a refused one is made up. False if nothing
  /// changed.
  bool rename(Member& member, std::string_view typed);

  /// True once after any change that clients are shown.
  bool take_changed() { return std::exchange(changed_, false); }
  /// Rises whenever a seat is taken or freed.
  int seating_revision() const { return seating_revision_; }

  void list_hot_memory(HotMemory& hot) const;

 private:
  const config::RoomSettings& settings() const { return context_.active->settings.rooms; }
  std::string allowed_name(Member& member, std::string_view typed) const;
  void note_new_seating();

  ShardContext& context_;
  int seats_;
  std::vector<Member> members_;
  Door door_;
  std::uint32_t last_member_id_ = 0;
  int seating_revision_ = 0;
  bool changed_ = true;
};

}  // namespace tiptoe::rooms
