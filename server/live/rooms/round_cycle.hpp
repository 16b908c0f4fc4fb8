#pragma once

#include "server/live/rooms/room_options.hpp"
#include "server/live/rooms/round_set.hpp"
#include "server/live/rooms/seat_drivers.hpp"

namespace tiptoe::rooms {

/// Which phase a room is in, and its round: waiting, countdown, playing, results, and on a rematch
/// the countdown again.
class RoundCycle {
 public:
  using Phase = protocol::Phase;

  RoundCycle(ShardContext& context, Roster& roster, std::string room, std::string game,
             RoomOptions options);

  /// One tick. It throws what the game throws.
  void advance();
  void choose_game(std::string game);
  /// Gives up the round, or leaves its results, for the next with hardly a countdown.
  void ask_for_restart() { restart_asked_ = true; }
  void note_new_name(const Member& member);
  void forget_names(const NameTest& is_erased);
  /// Whether a round begins only when every player has said so.
  void wait_for_ready(bool waits);
  void start_event();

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
  const std::string& event() const { return options_.event; }
  std::vector<protocol::MemberInfo> bots() const { return drivers_.bots(); }
  protocol::RoomOrder order() const;
  protocol::SetScores set_scores() const;
  /// There must be a round.
  Scene scene(const RoomNotice& room) const;

  /// True once after any change that clients are shown.
  bool take_changed();
  void list_hot_memory(HotMemory& hot) const;

 private:
  const ActiveConfig& active() const { return *context_.active; }
  const config::RoomSettings& settings() const { return active().settings.rooms; }

  void enter(Phase phase);
  void set_timer(std::optional<int> ticks);
  bool may_begin() const;
  RoundSet::Table table() const;
  bool set_goes_on() const;
  void make_round();
  void preview_round();
  void begin_countdown(double seconds);
  void count_down();
  void play();
  void end_round();
  void restart_when_due();
  void show_results_when_due();
  void report_round();
  bool rematch_is_due();
  void leave_results();

  ShardContext& context_;
  Roster& roster_;
  std::string room_;
  std::string next_game_;
  RoomOptions options_;
  bool awaits_event_ = !options_.event.empty();
  bool waits_for_ready_ = false;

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
  SeatDrivers drivers_;
  RoundSet set_;
  std::uint32_t lead_ = 0;  ///< The member who seeks in `round_`, if it has roles.
  Notice results_;
};

}  // namespace tiptoe::rooms
