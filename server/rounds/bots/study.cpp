#include "server/rounds/bots/study.hpp"

#include "minigames/devices/wiring.hpp"
#include "minigames/settings/binder.hpp"

namespace tiptoe::bots {
namespace {

constexpr std::uint64_t rehearsal_seed = 0xfeed'0000'0000;
constexpr double longest_rehearsal_seconds = 1800;
constexpr std::array<Vec3, 4> drift_corners{{{1, 0, 1}, {1, 0, -1}, {-1, 0, 1}, {-1, 0, -1}}};

std::vector<Habits> rehearse(const Rules& rules, Pace pace) {
  const auto round = rules.start({.seed = rehearsal_seed, .tick_rate = pace.tick_rate, .seats = 0});
  std::vector<Habits> habits(round->state().guards.size());
  while (true) {
    const RoundState& state = round->state();
    for (std::size_t guard = 0; guard < habits.size(); ++guard) {
      habits[guard].track.push_back(state.guards[guard]);
    }
    if (state.outcome != Outcome::playing) return habits;
    if (state.tick == pace.ticks_in(longest_rehearsal_seconds)) return habits;
    round->tick({});
  }
}

int shortest_spell(std::span<const GuardState> track, GuardPose pose) {
  std::optional<int> shortest;
  int length = 0;
  for (const GuardState& guard : track.subspan(1)) {
    if (guard.pose == pose) {
      ++length;
    } else if (length > 0) {
      shortest = std::min(shortest.value_or(length), length);
      length = 0;
    }
  }
  return shortest.value_or(length);
}

int degree_index(double yaw_deg) {
  return std::min(359, floor_to_int(wrap_degrees(yaw_deg) + 180));
}

void learn(Habits& habits) {
  habits.shortest_nap_ticks = shortest_spell(habits.track, GuardPose::asleep);
  habits.shortest_waking_ticks = shortest_spell(habits.track, GuardPose::waking);

  constexpr double never_turned = 1e-6;
  std::array<double, 360> fastest{};
  fastest.fill(never_turned);
  for (std::size_t tick = 1; tick < habits.track.size(); ++tick) {
    const GuardState& before = habits.track[tick - 1];
    const GuardState& now = habits.track[tick];
    habits.walks |= now.position != before.position;
    const double turn = turn_between(before.yaw_deg, now.yaw_deg);
    habits.turns_with_eyes_shut |= turn != 0 && !now.watching();
    const int samples = floor_to_int(std::abs(turn)) + 1;
    for (int sample = 0; sample <= samples; ++sample) {
      double& speed = fastest[degree_index(before.yaw_deg + turn * sample / samples)];
      speed = std::max(speed, std::abs(turn));
    }
  }
  for (std::size_t degree = 0; degree < fastest.size(); ++degree) {
    habits.ticks_to_degree[degree + 1] = habits.ticks_to_degree[degree] + 1 / fastest[degree];
  }
}

double catch_distance_of(const config::Game& game) {
  const Setting* setting = find_setting(game.settings, "guard.catch_distance");
  return setting != nullptr ? std::get<double>(setting->value) : 0;
}

std::vector<Vec3> starts_of(const Map& map) {
  std::vector<Vec3> starts{map.spawn};
  for (const Device& device : map.devices) {
    if (device.kind == DeviceKind::checkpoint) starts.push_back(device.position);
  }
  return starts;
}

/// How far from its place a bot may stop: a fiftieth of a stride.
double drift_of(const Study& study) {
  return study.pace.per_tick(study.stage.player.walk_speed) / 50;
}

}  // namespace

double Habits::ticks_to_cover(double yaw_deg, double bearing_deg, double half_angle_deg) const {
  if (std::abs(turn_between(yaw_deg, bearing_deg)) <= half_angle_deg) return 0;
  const auto upward = [&](double from_deg, double to_deg) {
    const double ticks =
        ticks_to_degree[degree_index(to_deg)] - ticks_to_degree[degree_index(from_deg)];
    return ticks < 0 ? ticks + ticks_to_degree.back() : ticks;
  };
  return std::min(upward(yaw_deg, bearing_deg - half_angle_deg),
                  upward(bearing_deg + half_angle_deg, yaw_deg));
}

Study::Study(const config::Game& game, Pace round_pace)
    : map(game.rules->map()),
      stage(game.rules->stage()),
      bare_world(with_doors_open(map)),
      sight(sight_by_lights(stage, map)),
      pace(round_pace),
      meter(settings_from<MeterSettings>(game.settings)),
      noise(settings_from<NoiseSettings>(game.settings)),
      objective(settings_from<ObjectiveSettings>(game.settings)),
      catch_distance(catch_distance_of(game)),
      graph(map, player_mover(stage.player, pace), starts_of(map)),
      habits(rehearse(*game.rules, pace)) {
  for (Habits& guard : habits) learn(guard);
  for (std::size_t index = 0; index < map.objectives.size(); ++index) {
    int place = 0;
    while (place < graph.size() &&
           !(reaches(place, index, Aim::exact) && reaches_despite_drift(place, index))) {
      ++place;
    }
    has_sure_place_.push_back(place < graph.size());
  }
}

int Study::step_ticks() const {
  return static_cast<int>(std::ceil(graph.pitch() / pace.per_tick(stage.player.walk_speed)));
}

bool Study::reaches(int place, std::size_t goal, Aim aim) const {
  if (goal >= map.objectives.size()) {
    const Device& device = map.devices[goal - map.objectives.size()];
    return std::ranges::all_of(drift_corners, [&](Vec3 corner) {
      return can_work(map.world, stage, device, graph.position(place) + corner * drift_of(*this));
    });
  }
  ObjectiveSettings with_room = objective;
  with_room.reach -= 2 * drift_of(*this);
  if (!within_reach(map.world, with_room, graph.position(place), stage.player.chest_height,
                    map.objectives[goal].position)) {
    return false;
  }
  return aim == Aim::exact || !has_sure_place_[goal] || reaches_despite_drift(place, goal);
}

bool Study::reaches_despite_drift(int place, std::size_t index) const {
  return std::ranges::all_of(drift_corners, [&](Vec3 corner) {
    return within_reach(map.world, objective, graph.position(place) + corner * drift_of(*this),
                        stage.player.chest_height, map.objectives[index].position);
  });
}

}  // namespace tiptoe::bots
