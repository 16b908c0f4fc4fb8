#pragma once

#include "server/live/rooms/roster.hpp"

namespace tiptoe::rooms {

/// Above any id that a room gives to a person.
inline constexpr std::uint32_t first_bot_id = 1U << 30;

/// Gives a round each seat's input: a client's, a bot's, or none. The round cannot tell which.
///
/// Bots fill a game up to the players that it needs, and stand in for a seeker who leaves or idles.
/// A person who takes a bot's seat takes its body too.
class SeatDrivers {
 public:
  explicit SeatDrivers(Roster& roster) : roster_(roster), inputs_(roster.seats()) {}

  /// Before each round or preview: settles which seats the bots have.
  void fill_seats(const ServedGame& game);
  /// For a preview.
  std::span<const SeatInput> all_joining();
  std::span<const SeatInput> next_inputs(Round& round);

  /// Those who have a seat of their own.
  std::vector<protocol::MemberInfo> bots() const;
  /// Their ids, and those of the people for whom a bot stands in.
  std::vector<std::uint32_t> bot_ids() const;

  /// True once after any change that clients are shown.
  bool take_changed() { return std::exchange(changed_, false); }
  void list_hot_memory(HotMemory& hot) const { hot.add_items(inputs_); }

 private:
  struct BotSeat {
    bool is_bots_own = false;
    std::unique_ptr<bots::SeatBot> driver{};
  };

  SeatInput input_of(Member& member, Round& round);
  void drive_free_seats(Round& round);
  SeatInput bot_input(int seat, Round& round);
  void dismiss_bot(int seat);

  Roster& roster_;
  std::vector<SeatInput> inputs_;
  std::vector<BotSeat> bot_seats_;  ///< By seat, or empty in a game that has no bots.
  bool changed_ = false;
};

}  // namespace tiptoe::rooms
