#pragma once

#include <atomic>

#include "protocol/packets.hpp"
#include "server/live/rooms/services.hpp"

namespace tiptoe::rooms {

/// A finished round's results, on their way to the store and back with a rank.
class ResultSheet {
 public:
  /// If it is `ranked`, hands `record` over to be saved, under the names in `results` but for the
  /// `losers`' seats.
  ResultSheet(protocol::Results results, storage::RoundResult record, std::vector<int> losers,
              bool ranked, const Services& services);

  /// The same players, under other names. The leaderboard follows.
  void rename(std::vector<protocol::PlayerResult> players, const Services& services);

  /// Likewise, but the store is not told.
  void show_names(std::vector<protocol::PlayerResult> players);
  /// Lists them after the people.
  void add_bots(std::span<const protocol::MemberInfo> bots);
  RoundReport report(const config::Game& game) const;

  /// True once each time that there is something new to show.
  bool take_news();
  bool is_saving() const { return answer_ != nullptr; }
  bool is_saved() const { return saved_; }
  const protocol::Results& results() const { return results_; }

 private:
  struct Answer {
    std::optional<int> rank;
    std::atomic<bool> given = false;
  };

  std::span<const protocol::PlayerResult> people() const {
    return std::span(results_.players).first(people_);
  }
  std::vector<std::string> names_for_board() const;
  OnSaved await_answer();

  protocol::Results results_;
  storage::RoundResult record_;
  std::vector<int> losers_;
  std::shared_ptr<Answer> answer_;  ///< Shared with the store's thread while it is awaited.
  std::size_t people_;              ///< How many of the results' players are not bots.
  bool ranked_;
  int renames_left_;
  bool saved_ = false;
  bool renamed_ = false;  ///< Since the last news.
};

}  // namespace tiptoe::rooms
