#include "minigames/stealth/agenda.hpp"

#include <algorithm>

namespace tiptoe {

Agenda::Agenda(const ObjectiveSettings& settings, std::span<const Objective> objectives, Pace pace,
               RoundState& state)
    : settings_(settings),
      objectives_(objectives),
      state_(state),
      ticks_to_count_(pace.ticks_in(seconds_to_count_as_player)) {
  if (settings.any_order) {
    state_.objectives.resize(objectives.size());
    if (!settings.opened_by_game) open_for(1);
  } else if (!objectives.empty()) {
    open_ = {0};
  }
}

void Agenda::open_for(int players) {
  for (; opened_ < settings_.count_for(players, objectives_.size()); ++opened_) open_one(opened_);
}

void Agenda::open_one(int objective) {
  open_.push_back(objective);
  state_.objectives[objective].status = ObjectiveStatus::open;
}

// A late joiner counts as they do for the leaderboard, so that looking in costs the others nothing.
void Agenda::count_party() {
  if (!settings_.any_order || settings_.opened_by_game) return;
  present_ticks_.resize(state_.players.size());
  for (std::size_t seat = 0; seat < present_ticks_.size(); ++seat) {
    const PlayerState& player = state_.players[seat];
    present_ticks_[seat] = player.present ? present_ticks_[seat] + 1 : 0;
    const bool from_the_start = player.present && state_.tick == 1;
    if (from_the_start || player.working || present_ticks_[seat] >= ticks_to_count_)
      counted_.set(seat);
  }
  open_for(std::max(1, static_cast<int>(counted_.count())));
}

void Agenda::clear_progress() {
  state_.objective_progress = 0;
  for (ObjectiveState& objective : state_.objectives) objective.progress = 0;
}

void Agenda::note_progress(int objective, double share) {
  state_.objective_progress = std::max(state_.objective_progress, share);
  if (!settings_.any_order) return;
  double& progress = state_.objectives[objective].progress;
  progress = std::max(progress, share);
}

void Agenda::finish(int objective) {
  std::erase(open_, objective);
  last_finished_ = objective;
  ++state_.objectives_done;
  if (settings_.any_order) {
    state_.objectives[objective] = {ObjectiveStatus::done};
  } else if (state_.objectives_done < std::ssize(objectives_)) {
    open_.push_back(state_.objectives_done);
  }
}

Vec3 Agenda::focus_from(Vec3 feet) const {
  if (open_.size() <= 1) return objectives_[open_.empty() ? last_finished_ : open_[0]].position;
  Vec3 sum{};
  double weights = 0;
  for (const int objective : open_) {
    const Vec3 position = objectives_[objective].position;
    const double gap = 1 + distance_between(feet, position);
    const double weight = 1 / (gap * gap * gap * gap);
    sum += position * weight;
    weights += weight;
  }
  return sum / weights;
}

}  // namespace tiptoe
