#include "server/rooms/round.hpp"

#include <algorithm>

namespace tiptoe::rooms {

Round::Round(std::shared_ptr<const OfferedGame> game, const RoundSetup& setup)
    : game_(std::move(game)),
      setup_(setup),
      minigame_(game_->game->rules->start(setup)),
      names_(setup.seats) {}

void Round::pose(std::span<const SeatInput> seats) {
  minigame_->tick(seats);
  encoder_.advance(state());
  encoder_.rest();
}

void Round::observe(const Services& services) {
  if (services.observe_round) observer_ = services.observe_round(game_->game, setup_);
}

void Round::name_seat(int seat, const std::string& name) {
  names_[seat] = name;
  if (observer_) observer_->name_seat(seat, name);
}

void Round::play(std::span<const SeatInput> seats) {
  minigame_->tick(seats);
  const RoundState& now = state();
  encoder_.advance(now);
  if (observer_) observer_->record_tick(seats, now);

  const auto present = std::ranges::count_if(now.players, &PlayerState::present);
  results_.party_size = std::max(results_.party_size, static_cast<std::uint32_t>(present));
  catches_ += static_cast<int>(std::ranges::count(now.events, EventType::caught, &Event::type));
}

void Round::finish(const Services& services) {
  list_results();
  observer_.reset();
  storage::RoundResult result = result_to_save();
  services.metrics.rounds.add(game_->game->name, result.won ? "won" : "lost");
  if (!services.save_result) return;
  saved_rank_ = std::make_shared<std::atomic<int>>(unsaved);
  services.save_result(std::move(result), [slot = saved_rank_](int rank) { *slot = rank; });
}

bool Round::take_rank() {
  if (!saved_rank_ || *saved_rank_ == unsaved) return false;
  results_.rank = *saved_rank_;
  saved_rank_.reset();
  return true;
}

void Round::list_results() {
  const RoundState& last = state();
  const bool won = last.outcome == Outcome::won;
  const auto loss = std::ranges::find(last.events, EventType::lost, &Event::type);
  results_.outcome = static_cast<std::uint8_t>(won ? Outcome::won : Outcome::lost);
  if (!won) results_.cause = loss == last.events.end() ? "left" : loss->cause;
  results_.seconds = static_cast<double>(last.tick) / setup_.tick_rate;
  results_.winner = last.winner;
  if (observer_) results_.replay = observer_->replay_id();
  for (int seat = 0; seat < setup_.seats; ++seat) {
    const PlayerState& player = last.players[seat];
    if (!player.present) continue;
    results_.players.push_back({seat, names_[seat], static_cast<std::uint32_t>(player.catches)});
  }
}

storage::RoundResult Round::result_to_save() const {
  const config::Game& game = *game_->game;
  storage::RoundResult result{
      .board = {game.name, game.rules_hash, static_cast<int>(results_.party_size)},
      .won = state().outcome == Outcome::won,
      .time_ms = std::int64_t{state().tick} * 1000 / setup_.tick_rate,
      .catches = catches_,
      .replay_id = results_.replay};
  for (const protocol::PlayerResult& player : results_.players) {
    if (results_.winner == nobody || results_.winner == player.seat)
      result.names.push_back(player.name);
  }
  return result;
}

}  // namespace tiptoe::rooms
