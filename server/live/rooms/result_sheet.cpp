#include "server/live/rooms/result_sheet.hpp"

#include <algorithm>

#include "server/live/rooms/names.hpp"

namespace tiptoe::rooms {
namespace {

// Each costs a write to the disk.
constexpr int renames_for_each_player = 3;

}  // namespace

ResultSheet::ResultSheet(protocol::Results results, storage::RoundResult record,
                         std::vector<int> losers, bool ranked, const Services& services)
    : results_(std::move(results)),
      record_(std::move(record)),
      losers_(std::move(losers)),
      people_(results_.players.size()),
      ranked_(ranked),
      renames_left_(renames_for_each_player * static_cast<int>(results_.players.size())) {
  record_.id = make_token(services.random);
  record_.names = names_for_board();
  const OnSaved answer = await_answer();
  ranked_&& services.save_result ? services.save_result(record_, answer) : answer(0);
}

void ResultSheet::rename(std::vector<protocol::PlayerResult> players, const Services& services) {
  if (renames_left_ == 0) return;
  --renames_left_;
  show_names(std::move(players));
  if (!ranked_ || !record_.won || !services.rename_result || names_for_board() == record_.names)
    return;
  record_.names = names_for_board();
  services.rename_result(record_, await_answer());
}

void ResultSheet::show_names(std::vector<protocol::PlayerResult> players) {
  std::ranges::move(players, results_.players.begin());
  renamed_ = true;
}

void ResultSheet::add_bots(std::span<const protocol::MemberInfo> bots) {
  for (const protocol::MemberInfo& bot : bots) results_.players.push_back({bot.seat, bot.name, 0});
  results_.party_size = static_cast<std::uint32_t>(results_.players.size());
}

RoundReport ResultSheet::report(const config::Game& game) const {
  const bool by_score = game.rules->stage().ranks_by_score;
  RoundReport report{.game = game.name,
                     .title = game.title,
                     .won = record_.won,
                     .cause = results_.cause,
                     .seconds = results_.seconds,
                     .ranks_by_score = by_score,
                     .score = by_score ? -record_.time_ms : 0,
                     .catches = record_.catches,
                     .ranked = ranked_,
                     .rank = static_cast<int>(results_.rank),
                     .replay_id = results_.replay};
  for (const protocol::PlayerResult& player : people()) report.names.push_back(player.name);
  if (record_.won) report.winners = names_for_board();
  return report;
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
  for (const protocol::PlayerResult& player : people()) {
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
