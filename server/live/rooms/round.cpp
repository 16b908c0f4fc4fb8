#include "server/live/rooms/round.hpp"

#include <algorithm>

namespace tiptoe::rooms {

Round::Round(std::shared_ptr<const ServedGame> game, const RoundSetup& setup)
    : game_(std::move(game)),
      setup_(setup),
      minigame_(game_->game->rules->start(setup)),
      party_(setup.tick_rate) {}

void Round::preview(std::span<const SeatInput> seats) {
  minigame_->tick(seats);
  encoder_.advance(state());
  encoder_.rest();
}

void Round::observe(const Services& services) {
  if (services.observe_round) observer_ = services.observe_round(game_->game, setup_);
}

void Round::seat_player(int seat, const Identity& identity) {
  party_.join(seat, identity);
  if (observer_) observer_->name_seat(seat, identity.name);
}

void Round::rename_player(int seat, const Identity& identity) {
  party_.rename(identity);
  if (observer_) observer_->name_seat(seat, identity.name);
}

void Round::play(std::span<const SeatInput> seats) {
  try {
    minigame_->tick(seats);
  } catch (...) {
    // Without this tick's inputs the recording would not reproduce the fault.
    publish_tick(seats);
    throw;
  }
  publish_tick(seats);
  party_.note_tick(state());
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
  party_.list_hot_memory(hot);
  encoder_.list_hot_memory(hot);
  if (observer_) observer_->list_hot_memory(hot);
}

void Round::finish(const Services& services) {
  const config::Game& game = *game_->game;
  protocol::Results results = list_results();
  observer_.reset();
  storage::RoundResult record{
      .board = {game.name, game.rules_hash, static_cast<int>(results.party_size)},
      .won = state().outcome == Outcome::won,
      .time_ms = std::int64_t{state().tick} * 1000 / setup_.tick_rate +
                 std::llround(state().price_seconds() * 1000),
      .catches = catches_,
      .replay_id = results.replay};
  services.metrics.rounds.add(game.name, record.won ? "won" : "lost");
  sheet_ = std::make_unique<ResultSheet>(std::move(results), std::move(record), services);
}

void Round::rename_in_results(const Identity& identity, const Services& services) {
  if (party_.rename(identity)) sheet_->rename(party_.players(), services);
}

protocol::Results Round::list_results() const {
  const RoundState& last = state();
  const bool won = last.outcome == Outcome::won;
  const auto loss = std::ranges::find(last.events, EventType::lost, &Event::type);
  protocol::Results results{
      .outcome = won ? protocol::Outcome::won : protocol::Outcome::lost,
      .seconds = static_cast<double>(last.tick) / setup_.tick_rate + last.price_seconds(),
      .winner = last.winner,
      .players = party_.players()};
  results.party_size = static_cast<std::uint32_t>(results.players.size());
  if (!won) results.cause = loss == last.events.end() ? "left" : loss->cause;
  if (observer_) results.replay = observer_->replay_id();
  return results;
}

}  // namespace tiptoe::rooms
