#include "minigames/azrael_sneak/sweep.hpp"

namespace tiptoe::azrael_sneak {

double Sweep::advance(double yaw_deg, Random& random) {
  if (pause_ticks_ > 0) {
    --pause_ticks_;
    return yaw_deg;
  }
  if (!heading_deg_) heading_deg_ = pick_heading(random);
  yaw_deg = turn(yaw_deg, *heading_deg_);
  if (yaw_deg == *heading_deg_) {
    heading_deg_.reset();
    if (!blocked(yaw_deg)) pause_ticks_ = pace_.ticks_in(random.within(settings_.pause_seconds));
  }
  return yaw_deg;
}

void Sweep::restart(std::optional<double> heading_deg) {
  heading_deg_ = heading_deg;
  pause_ticks_ = 0;
}

bool Sweep::blocked(double yaw_deg) const {
  return std::ranges::any_of(blocked_arcs_, [&](const Arc& arc) { return arc.contains(yaw_deg); });
}

// He has no reason to look at a tree, but a map may block nearly every heading.
double Sweep::pick_heading(Random& random) const {
  constexpr int max_draws = 16;
  double heading = 0;
  for (int draw = 0; draw < max_draws; ++draw) {
    heading = wrap_degrees(random.within({-180, 180}));
    if (!blocked(heading)) break;
  }
  return heading;
}

double Sweep::degrees_to_next_edge(double yaw_deg, double direction) const {
  constexpr double already_there_deg = 1e-9;
  double nearest = 360;
  for (const Arc& arc : blocked_arcs_) {
    for (const double edge : {arc.from_deg, arc.to_deg}) {
      const double ahead = turn_between(yaw_deg, edge) * direction;
      if (ahead > already_there_deg) nearest = std::min(nearest, ahead);
    }
  }
  return nearest;
}

// The speed changes at an arc's very edge, even in mid-tick. Each pass crosses one edge or ends.
double Sweep::turn(double yaw_deg, double heading_deg) const {
  double seconds = pace_.per_tick(1);
  while (true) {
    const double to_go = turn_between(yaw_deg, heading_deg);
    const double direction = std::copysign(1, to_go);
    const double stretch = std::min(std::abs(to_go), degrees_to_next_edge(yaw_deg, direction));
    const double speed =
        blocked(yaw_deg + direction * stretch / 2) ? settings_.arc_speed : settings_.sweep_speed;
    if (speed * seconds < stretch) return wrap_degrees(yaw_deg + direction * speed * seconds);
    if (stretch == std::abs(to_go)) return heading_deg;
    yaw_deg += direction * stretch;
    seconds -= stretch / speed;
  }
}

}  // namespace tiptoe::azrael_sneak
