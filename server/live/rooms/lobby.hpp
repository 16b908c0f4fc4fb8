#pragma once

#include <deque>
#include <tl/expected.hpp>

#include "server/live/rooms/shard.hpp"

namespace tiptoe::rooms {

/// The way in to all of a server's rooms. One thread calls it, and it hands each piece of work to
/// the shard that the room is on. Whoever owns it ticks the shards.
class Lobby {
 public:
  template <class Value>
  using Answer = tl::expected<Value, Reason>;

  /// Makes as many shards as the settings have threads.
  Lobby(Services services, std::shared_ptr<const ActiveConfig> active);

  std::deque<Shard>& shards() { return shards_; }
  const ActiveConfig& active() const { return *active_; }
  const ScriptErrors& script_errors() const { return *services_.script_errors; }
  /// Running rounds keep their game, and later ones take it from here.
  void set_active_config(std::shared_ptr<const ActiveConfig> active);

  /// Gives its code. An empty `game` is the default one.
  Answer<std::string> create_room(std::string_view game, bool is_public,
                                  const RoomOptions& options = {});
  std::optional<Listing> find_room(std::string_view code) const;
  /// The code of a public room with a free seat, if there is one.
  std::optional<std::string> find_match(std::string_view game) const;
  Listings listings() const { return directory_.listings(); }
  /// Whether it would open another room.
  bool has_vacancy() const;
  /// The share of its time that the busiest thread spends ticking.
  double busiest_load() const;

  /// Either way, the client's first message says what became of it.
  void join(JoinRequest request, std::unique_ptr<Link> link);
  void refuse(std::unique_ptr<Link> link, const Reason& reason);

  /// Calls `visit` on the room's thread, with null if there is no such room.
  void with_room(std::string_view code, std::function<void(Room*)> visit);
  void with_every_room(const std::function<void(Room&)>& visit);
  /// `done` is called on one of the shards' threads.
  void list_rooms(std::function<void(std::vector<RoomView>)> done);

  /// Takes no new room, and closes each one as soon as it has no round running.
  void drain();
  bool draining() const { return draining_; }
  bool drained() const;

 private:
  std::shared_ptr<const ServedGame> game_named(std::string_view name) const;
  std::optional<int> freest_shard() const;
  void hand_over(int shard, std::unique_ptr<Link> link,
                 std::function<void(Shard&, std::unique_ptr<Link>)> receive);

  Services services_;
  std::shared_ptr<const ActiveConfig> active_;
  Directory directory_;
  std::deque<Shard> shards_;
  bool draining_ = false;
};

}  // namespace tiptoe::rooms
