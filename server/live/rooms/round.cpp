#include "server/live/rooms/round.hpp"

#include <algorithm>

namespace tiptoe::rooms {

Round::Round(std::shared_ptr<const ServedGame> game, const RoundSetup& setup)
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
  count_party(seats);
  try {
    minigame_->tick(seats);
  } catch (...) {
    // Without this tick's inputs the recording would not reproduce the fault.
    publish_tick(seats);
    throw;
  }
  publish_tick(seats);
  catches_ += static_cast<int>(std::ranges::count(state().events, EventType::caught, &Event::type));
}

void Round::publish_tick(std::span<const SeatInput> seats) {
  encoder_.advance(state());
  if (observer_) observer_->record_tick(seats, state(), encoder_);
}

void Round::list_hot_memory(HotMemory& hot) const {
  hot.add(*this);
  hot.add(state());
  hot.add_items(state().players);
  hot.add_items(state().guards);
  encoder_.list_hot_memory(hot);
  if (observer_) observer_->list_hot_memory(hot);
}

// Nothing tells a newcomer from a player who left and came back for a fresh body. So one who leaves
// still counts in that tick, and one who leaves while out counts for good.
void Round::count_party(std::span<const SeatInput> seats) {
  int party = left_while_out_;
  for (std::size_t seat = 0; seat < seats.size(); ++seat) {
    const PlayerState& before = state().players[seat];
    if (before.present) ++party;
    if (seats[seat].presence == Presence::joining) ++party;
    if (before.out && seats[seat].presence != Presence::present) ++left_while_out_;
  }
  party = std::min<int>(party, RoundSetup::max_seats);
  results_.party_size = std::max(results_.party_size, static_cast<std::uint32_t>(party));
}

void Round::finish(const Services& services) {
  list_results();
  observer_.reset();
  storage::RoundResult result = result_to_save();
  services.metrics.rounds.add(game_->game->name, result.won ? "won" : "lost");
  answer_ = std::make_shared<Answer>();
  const auto give = [answer = answer_](std::optional<int> rank) {
    answer->rank = rank;
    answer->given = true;
  };
  if (!services.save_result) return give(0);
  services.save_result(std::move(result), give);
}

bool Round::take_answer() {
  if (!answer_ || !answer_->given) return false;
  saved_ = answer_->rank.has_value();
  results_.rank = answer_->rank.value_or(0);
  answer_.reset();
  return true;
}

void Round::list_results() {
  const RoundState& last = state();
  const bool won = last.outcome == Outcome::won;
  const auto loss = std::ranges::find(last.events, EventType::lost, &Event::type);
  results_.outcome = won ? protocol::Outcome::won : protocol::Outcome::lost;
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
