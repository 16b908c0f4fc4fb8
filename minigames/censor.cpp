#include "minigames/censor.hpp"

namespace tiptoe {
namespace {

bool is_among(SeatSet seats, int seat) { return seat != nobody && seats[seat]; }

void censor_seats(const RoundState& whole, SeatSet hidden, RoundState& view) {
  view.players.resize(whole.players.size());
  view.standings = whole.standings;
  for (std::size_t seat = 0; seat < whole.players.size(); ++seat) {
    PlayerState& player = view.players[seat];
    // An empty seat keeps the body of whoever left it.
    if (!hidden[seat] && whole.players[seat].present) {
      player = whole.players[seat];
    } else if (player.present) {
      player = {};
    }
    if (!hidden[seat] || view.standings.empty()) continue;
    view.standings[seat] = {.team = whole.standings[seat].team, .role = whole.standings[seat].role};
  }
}

void censor_happenings(const RoundState& whole, SeatSet hidden, RoundState& view) {
  view.events.clear();
  for (const Event& event : whole.events) {
    const bool is_news = event.type == EventType::objective || event.type == EventType::won ||
                         event.type == EventType::lost;
    if (is_among(hidden, event.player) && !is_news) continue;
    Event& told = view.events.emplace_back(event);
    if (is_among(hidden, told.player)) told.player = nobody;
    if (is_among(hidden, told.noise_maker)) told.noise_maker = nobody;
  }
  view.cues.clear();
  for (const Cue& cue : whole.cues) {
    if (!is_among(hidden, cue.source) && !is_among(hidden, cue.audience)) view.cues.push_back(cue);
  }
}

}  // namespace

void censor(const RoundState& whole, SeatSet hidden, RoundState& view) {
  view.tick = whole.tick;
  view.outcome = whole.outcome;
  view.winner = whole.winner;
  view.guards = whole.guards;
  view.stakes = whole.stakes;
  view.block_changes = whole.block_changes;
  view.sidebar = whole.sidebar;
  view.fault = whole.fault;
  censor_seats(whole, hidden, view);
  censor_happenings(whole, hidden, view);

  view.objectives_done = whole.objectives_done;
  view.objective_progress = 0;
  view.objectives = whole.objectives;
  for (ObjectiveState& objective : view.objectives) objective.progress = 0;

  view.things = whole.things;
  for (Thing& thing : view.things) {
    if (is_among(hidden, thing.holder)) thing = {.model = thing.model, .state = ThingState::gone};
  }
  view.devices = whole.devices;
  for (DeviceState& device : view.devices) device.seats &= ~hidden.to_ullong();
}

}  // namespace tiptoe
