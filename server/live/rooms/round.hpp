#pragma once

#include "server/live/rooms/active_config.hpp"
#include "server/live/rooms/party.hpp"
#include "server/live/rooms/result_sheet.hpp"
#include "server/rounds/packets/round_encoder.hpp"

namespace tiptoe::rooms {

/// What some of a room's clients are told of a round. It is encoded once for them all.
struct Audience {
  const RoundState& state;
  const rounds::RoundEncoder& encoder;
};

/// One round as a room runs it: the game, its packets, its recording and its result.
class Round {
 public:
  Round(std::shared_ptr<const ServedGame> game, const RoundSetup& setup);

  /// Stands the players on the map to look at during a countdown. Such a round is never played.
  void preview(std::span<const SeatInput> seats);

  void observe(const Services& services);
  void seat_player(int seat, const Identity& identity);
  void seat_bot(int seat, const std::string& name);
  void leave_unranked() { ranked_ = false; }
  void rename_player(int seat, const Identity& identity);
  void forget_names(const NameTest& is_erased);
  void play(std::span<const SeatInput> seats);
  void rest();

  /// Ends the recording and hands the result over to be saved.
  void finish(const Services& services);
  // Only after `finish`.
  void rename_in_results(const Identity& identity, const Services& services);
  ResultSheet& result_sheet() { return *sheet_; }

  bool is_saving() const { return sheet_ && sheet_->is_saving(); }
  const std::shared_ptr<const ServedGame>& game() const { return game_; }
  const RoundSetup& setup() const { return setup_; }
  const RoundState& state() const { return minigame_->state(); }
  const Stage& stage() const { return game_->game->rules->stage(); }
  bool has_roles() const { return !role_encoders_.empty(); }
  /// `seat` may be `nobody`, for one who watches. Once the round has ended, all may know all.
  Audience audience_of(int seat) const;
  bool are_on_one_side(int seat, int other) const;
  RoundView view_of(int seat) const { return minigame_->view(role_of(seat)); }
  auto changed_blocks() const { return encoder_.extras().changed_blocks(); }
  Party& party() { return party_; }
  void list_hot_memory(HotMemory& hot) const;

 private:
  int role_of(int seat) const;
  bool knows_all(int role) const { return &minigame_->view(role).state == &state(); }
  void encode();
  void publish_tick(std::span<const SeatInput> seats);
  protocol::Results list_results() const;
  /// The seats that a script has left out of its win.
  std::vector<int> losers() const;
  void report_fault(const std::string& replay_id, const Services& services) const;

  std::shared_ptr<const ServedGame> game_;
  RoundSetup setup_;
  std::unique_ptr<Minigame> minigame_;
  std::unique_ptr<rounds::RoundObserver> observer_;
  rounds::RoundEncoder encoder_;
  std::vector<rounds::RoundEncoder> role_encoders_;
  Party party_;
  int catches_ = 0;
  bool ranked_ = true;
  std::unique_ptr<ResultSheet> sheet_;
};

}  // namespace tiptoe::rooms
