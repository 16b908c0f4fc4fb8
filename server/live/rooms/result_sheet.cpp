#include "server/live/rooms/result_sheet.hpp"

#include <algorithm>

#include "server/live/rooms/names.hpp"

namespace tiptoe::rooms {
namespace {

// Each costs a write to the disk.
constexpr int renames_for_each_player = 3;

}  // namespace

ResultSheet::ResultSheet(protocol::Results results, storage::RoundResult record,
                         std::vector<int> losers, const Services& services)
    : results_(std::move(results)),
      record_(std::move(record)),
      losers_(std::move(losers)),
      renames_left_(renames_for_each_player * static_cast<int>(results_.players.size())) {
  record_.id = make_token(services.random);
  record_.names = names_for_board();
  const OnSaved answer = await_answer();
  services.save_result ? services.save_result(record_, answer) : answer(0);
}

void ResultSheet::rename(std::vector<protocol::PlayerResult> players, const Services& services) {
  if (renames_left_ == 0) return;
  --renames_left_;
  results_.players = std::move(players);
  renamed_ = true;
  if (!record_.won || !services.rename_result || names_for_board() == record_.names) return;
  record_.names = names_for_board();
  services.rename_result(record_, await_answer());
}

bool ResultSheet::take_news() {
  if (!answer_) return std::exchange(renamed_, false);
  if (!answer_->given) return false;
  saved_ = answer_->rank.has_value();
  results_.rank = answer_->rank.value_or(0);
  answer_.reset();
  renamed_ = false;
  return true;
}

// A race's time is the winner's alone.
std::vector<std::string> ResultSheet::names_for_board() const {
  std::vector<std::string> names;
  for (const protocol::PlayerResult& player : results_.players) {
    // Who has left is of no team, where only some have won.
    if (!losers_.empty() && (player.seat == nobody || std::ranges::count(losers_, player.seat) > 0))
      continue;
    if (results_.winner == nobody || results_.winner == player.seat) names.push_back(player.name);
  }
  return names;
}

OnSaved ResultSheet::await_answer() {
  answer_ = std::make_shared<Answer>();
  return [answer = answer_](std::optional<int> rank) {
    answer->rank = rank;
    answer->given = true;
  };
}

}  // namespace tiptoe::rooms
