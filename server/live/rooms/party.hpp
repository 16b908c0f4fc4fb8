#pragma once

#include "common/hot_memory.hpp"
#include "minigames/round_state.hpp"
#include "protocol/packets.hpp"
#include "server/live/rooms/identity.hpp"

namespace tiptoe::rooms {

/// Who played one round. The results, the party's size and the leaderboard's names all come from
/// here, so they cannot disagree.
///
/// A person counts once they have worked on an objective or been connected for 10 s, and still
/// counts after leaving. One who leaves and comes back is the same person.
class Party {
 public:
  explicit Party(int tick_rate);

  /// However briefly they play.
  void count_everybody() { ticks_to_count_ = 0; }
  void join(int seat, const Identity& identity);
  /// For a body that stays behind.
  void leave(int seat);
  /// False if they took no part.
  bool rename(const Identity& identity);
  void forget_names(const NameTest& is_erased);
  /// Call it in each tick in which the seat's player is connected.
  void attend(int seat);
  void note_tick(const RoundState& state);

  /// Whether they were caught for good and then left.
  bool left_while_out(const Secrets& secrets) const;
  /// Those who count, or if nobody does, those who are still there.
  std::vector<protocol::PlayerResult> players() const;

  void list_hot_memory(HotMemory& hot) const { hot.add_items(people_); }

 private:
  struct Person {
    int seat = nobody;  ///< `nobody` once they have left.
    int connected_ticks = 0;
    int catches = 0;
    bool worked = false;
    bool out = false;
    Identity identity{};
  };

  bool counts(const Person& person) const;
  void forget_passers_by();

  int ticks_to_count_;
  std::vector<Person> people_;  ///< In order of arrival.
};

}  // namespace tiptoe::rooms
