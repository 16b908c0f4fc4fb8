#pragma once

#include "server/live/rooms/roster.hpp"

namespace tiptoe::rooms {

/// Which phase a room is in, and its round: waiting, countdown, playing, results, and on a rematch
/// the countdown again.
class RoundCycle {
 public:
  using Phase = protocol::Phase;

  RoundCycle(ShardContext& context, Roster& roster, std::string game);

  /// One tick. It throws what the game throws.
  void advance();
  void choose_game(std::string game);
  /// Gives up the round, or leaves its results, for the next with hardly a countdown.
  void ask_for_restart() { restart_asked_ = true; }
  void note_new_name(const Member& member);

  Phase phase() const { return phase_; }
  int phase_ticks() const { return phase_ticks_; }
  /// Until the round, or until the rematch. 0 while neither is due.
  int seconds_left() const;
  /// Null while nobody is in the room.
  const Round* round() const { return round_.get(); }
  std::shared_ptr<const ServedGame> next_game() const;
  /// The game that somebody who came now would play.
  std::shared_ptr<const ServedGame> game_to_join() const;
  bool keeps_out(const Secrets& secrets) const;
  /// There must be a round.
  Scene scene(const Notice& room) const;

  /// True once after any change that clients are shown.
  bool take_changed() { return std::exchange(changed_, false); }
  void list_hot_memory(HotMemory& hot) const;

 private:
  const ActiveConfig& active() const { return *context_.active; }
  const config::RoomSettings& settings() const { return active().settings.rooms; }

  void enter(Phase phase);
  void set_timer(std::optional<int> ticks);
  void make_round();
  void preview_round();
  void begin_countdown(double seconds);
  void count_down();
  void play();
  SeatInput next_input_of(Member& member);
  void end_round();
  void restart_when_due();
  void show_results_when_due();
  bool rematch_is_due();
  void leave_results();

  ShardContext& context_;
  Roster& roster_;
  std::string next_game_;

  Phase phase_ = Phase::waiting;
  int phase_ticks_ = 0;
  std::optional<int> timer_ticks_;
  int choosing_ticks_ = 0;  ///< For which the host has held this rematch back.
  bool restart_asked_ = false;
  bool changed_ = true;

  std::unique_ptr<Round> round_;
  std::uint32_t round_number_ = 1;
  int rounds_made_ = 0;
  std::optional<int> previewed_seating_;  ///< The roster's revision, while the preview is good.
  std::uint64_t seed_;
  std::vector<SeatInput> seats_;
  Notice results_;
};

}  // namespace tiptoe::rooms
