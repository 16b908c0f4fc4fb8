#include "server/live/rooms/round.hpp"

#include <algorithm>
#include <chrono>

#include "server/base/log.hpp"

namespace tiptoe::rooms {

Round::Round(std::shared_ptr<const ServedGame> game, const RoundSetup& setup)
    : game_(std::move(game)),
      setup_(setup),
      minigame_(game_->game->rules->start(setup)),
      role_encoders_(stage().roles.size()),
      party_(setup.tick_rate) {}

void Round::preview(std::span<const SeatInput> seats) {
  minigame_->tick(seats);
  encode();
  rest();
}

void Round::encode() {
  encoder_.advance(state());
  for (int role = 0; role < std::ssize(role_encoders_); ++role) {
    if (!knows_all(role)) role_encoders_[role].advance(minigame_->view(role).state);
  }
}

void Round::rest() {
  encoder_.rest();
  for (rounds::RoundEncoder& encoder : role_encoders_) encoder.rest();
}

int Round::role_of(int seat) const {
  return seat != nobody && state().players[seat].present ? state().role_of(seat) : lead_role;
}

Audience Round::audience_of(int seat) const {
  if (!has_roles() || sheet_ || knows_all(role_of(seat))) return {state(), encoder_};
  return {view_of(seat).state, role_encoders_[role_of(seat)]};
}

bool Round::are_on_one_side(int seat, int other) const {
  return !has_roles() || sheet_ || role_of(seat) == role_of(other);
}

void Round::observe(const Services& services) {
  if (services.observe_round) observer_ = services.observe_round(game_->game, setup_);
}

void Round::seat_player(int seat, const Identity& identity) {
  party_.join(seat, identity);
  if (observer_) observer_->name_seat(seat, identity.name);
}

void Round::seat_bot(int seat, const std::string& name) {
  party_.leave(seat);
  leave_unranked();
  if (observer_) observer_->name_seat(seat, name);
}

void Round::rename_player(int seat, const Identity& identity) {
  party_.rename(identity);
  if (observer_) observer_->name_seat(seat, identity.name);
}

void Round::forget_names(const NameTest& is_erased) {
  party_.forget_names(is_erased);
  if (sheet_) sheet_->show_names(party_.players());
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
  for (const std::string& line : state().printed)
    log::info("{} printed: {}", game_->game->name, line);
  party_.note_tick(state());
  catches_ += static_cast<int>(std::ranges::count(state().events, EventType::caught, &Event::type));
}

void Round::publish_tick(std::span<const SeatInput> seats) {
  encode();
  if (observer_) observer_->record_tick(seats, state(), encoder_);
}

void Round::list_hot_memory(HotMemory& hot) const {
  hot.add(*this);
  hot.add(state());
  hot.add_items(state().players);
  hot.add_items(state().guards);
  party_.list_hot_memory(hot);
  encoder_.list_hot_memory(hot);
  for (const rounds::RoundEncoder& encoder : role_encoders_) encoder.list_hot_memory(hot);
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
  if (stage().ranks_by_score) {
    std::int64_t score = 0;
    for (const Standing& standing : state().standings) score += standing.won ? standing.score : 0;
    record.played_ms = std::exchange(record.time_ms, -std::max<std::int64_t>(0, score));
  }
  if (!state().fault.empty()) report_fault(results.replay, services);
  services.metrics.rounds.add(game.name, record.won ? "won" : "lost");
  sheet_ = std::make_unique<ResultSheet>(std::move(results), std::move(record), losers(), ranked_,
                                         services);
}

std::vector<int> Round::losers() const {
  std::vector<int> seats;
  for (int seat = 0; seat < std::ssize(state().standings); ++seat) {
    if (!state().standings[seat].won && state().players[seat].present) seats.push_back(seat);
  }
  return seats;
}

void Round::report_fault(const std::string& replay_id, const Services& services) const {
  const std::string& game = game_->game->name;
  log::error("a round of {} was ended by its script, on tick {} of the recording {}: {}", game,
             state().tick, replay_id.empty() ? "(none)" : replay_id, state().fault);
  const auto now = std::chrono::system_clock::now().time_since_epoch();
  services.script_errors->add({game, state().fault, replay_id,
                               std::chrono::duration_cast<std::chrono::milliseconds>(now).count()});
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
