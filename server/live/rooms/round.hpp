#pragma once

#include <atomic>

#include "server/live/rooms/active_config.hpp"
#include "server/live/rooms/services.hpp"
#include "server/rounds/packets/round_encoder.hpp"

namespace tiptoe::rooms {

/// One round as a room runs it: the game, its packets, its recording and its result.
class Round {
 public:
  Round(std::shared_ptr<const ServedGame> game, const RoundSetup& setup);

  /// Stands the players on the map to look at during a countdown. Such a round is never played.
  void pose(std::span<const SeatInput> seats);

  void observe(const Services& services);
  void name_seat(int seat, const std::string& name);
  void play(std::span<const SeatInput> seats);
  void rest() { encoder_.rest(); }

  /// Ends the recording and hands the result over to be saved.
  void finish(const Services& services);
  /// True once, when the store has answered.
  bool take_answer();
  bool is_saving() const { return answer_ != nullptr; }
  bool is_saved() const { return saved_; }

  const std::shared_ptr<const ServedGame>& game() const { return game_; }
  const RoundSetup& setup() const { return setup_; }
  const RoundState& state() const { return minigame_->state(); }
  const rounds::RoundEncoder& encoder() const { return encoder_; }
  const protocol::Results& results() const { return results_; }
  void list_hot_memory(HotMemory& hot) const;

 private:
  struct Answer {
    std::optional<int> rank;
    std::atomic<bool> given = false;
  };

  void publish_tick(std::span<const SeatInput> seats);
  void count_party(std::span<const SeatInput> seats);
  void list_results();
  storage::RoundResult result_to_save() const;

  std::shared_ptr<const ServedGame> game_;
  RoundSetup setup_;
  std::unique_ptr<Minigame> minigame_;
  std::unique_ptr<rounds::RoundObserver> observer_;
  rounds::RoundEncoder encoder_;
  std::vector<std::string> names_;  ///< By seat.
  int catches_ = 0;
  int left_while_out_ = 0;
  protocol::Results results_;
  std::shared_ptr<Answer> answer_;  ///< Shared with the store's thread while it is awaited.
  bool saved_ = false;
};

}  // namespace tiptoe::rooms
