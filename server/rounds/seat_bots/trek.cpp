#include "server/rounds/seat_bots/trek.hpp"

#include <utility>

namespace tiptoe::bots {

Trek::Trek(std::shared_ptr<const NavGraph> graph, double speed, Pace pace, std::uint64_t seed)
    : walker_(std::move(graph)), stride_(pace.per_tick(speed)), pace_(pace), random_(seed) {}

void Trek::go_to(Vec3 goal) {
  goal_ = goal;
  needs_way_ = true;
}

void Trek::stop() { goal_.reset(); }

Vec3 Trek::random_place() {
  return walker_.graph().position(random_.below(walker_.graph().size()));
}

Input Trek::step(const Body& body) {
  const double gone = flat_distance(std::exchange(last_feet_, body.position), body.position);
  if (!goal_) {
    stuck_ticks_ = 0;
    return {};
  }
  if (aside_ticks_ > 0) {
    --aside_ticks_;
    return aside_;
  }
  if (needs_way_ && !walker_.is_searching()) {
    walker_.head_for(body.position, *goal_);
    needs_way_ = false;
  }
  Input input = walker_.step(body, stride_);
  if (!needs_way_ && !walker_.has_way()) stop();

  const bool pushes = input.move_x != 0 || input.move_z != 0;
  stuck_ticks_ = pushes && gone < stride_ / 4 ? stuck_ticks_ + 1 : 0;
  input.jump |= stuck_ticks_ > 1;
  if (stuck_ticks_ > pace_.ticks_in(1)) {
    const double side = random_.below(2) == 0 ? 1 : -1;
    aside_ = {.move_x = side * input.move_z, .move_z = -side * input.move_x};
    aside_ticks_ = pace_.ticks_in(0.4);
    stuck_ticks_ = 0;
    needs_way_ = true;
  }
  return input;
}

}  // namespace tiptoe::bots
