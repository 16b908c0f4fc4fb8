#include "server/rounds/seat_bots/hider.hpp"

namespace tiptoe::bots {
namespace {

constexpr int hideouts_weighed = 40;
constexpr double first_walk_blocks = 32;
constexpr double later_walk_blocks = 12;
constexpr double own_noise_blocks = 5;
constexpr double unwatched_blocks = 13;
constexpr double seconds_to_settle_in = 2.5;

}  // namespace

Hider::Hider(const Role& role, std::shared_ptr<const NavGraph> graph, int seat,
             const RoundSetup& setup)
    : role_(role),
      seat_(seat),
      pace_{setup.tick_rate},
      random_(Random(setup.seed).next() + seat),
      trek_(std::move(graph), role.player.walk_speed, pace_, random_.next()),
      exposed_ticks_(pace_.ticks_in(seconds_to_settle_in)) {}

SeatInput Hider::act(const RoundView& view) {
  const Body& body = view.state.players[seat_].body;
  const Standing& standing = view.state.standings[seat_];
  exposed_ticks_ = standing.settled || trek_.is_under_way() ? 0 : exposed_ticks_ + 1;
  if (exposed_ticks_ > pace_.ticks_in(seconds_to_settle_in) ||
      (standing.settled && should_move(view.state)))
    pick_place(view, view.state.tick < pace_.ticks_in(seconds_to_settle_in) ? first_walk_blocks
                                                                            : later_walk_blocks);

  Input input = trek_.step(body);
  if (!trek_.is_under_way() && !standing.settled && view.state.tick % 2 == 0) {
    const BlockId company = company_at(view.world, body.position);
    input.interact = company != air_block && company != standing.disguise;
  }
  return SeatInput::playing(input);
}

bool Hider::should_move(const RoundState& state) {
  const Vec3 feet = state.players[seat_].body.position;
  const bool is_given_away = std::ranges::any_of(state.events, [&](const Event& event) {
    return event.type == EventType::noise && flat_distance(event.position, feet) < own_noise_blocks;
  });
  return is_given_away && gap_to_seekers(state, feet) > unwatched_blocks && random_.below(2) == 0;
}

void Hider::pick_place(const RoundView& view, double within) {
  const Vec3 feet = view.state.players[seat_].body.position;
  double best = 0;
  for (int tries = 0; tries < hideouts_weighed; ++tries) {
    const Vec3 place = trek_.random_place();
    if (flat_distance(feet, place) > within || view.world.solid_height(block_containing(place)) > 0)
      continue;
    const double worth = std::min(gap_to_seekers(view.state, place), unwatched_blocks) +
                         (company_at(view.world, place) != air_block ? unwatched_blocks : 0);
    if (worth <= best) continue;
    best = worth;
    trek_.go_to(place);
  }
}

double Hider::gap_to_seekers(const RoundState& state, Vec3 place) const {
  double gap = World::max_width;
  for (int other = 0; other < std::ssize(state.players); ++other) {
    if (state.players[other].present && state.role_of(other) != state.role_of(seat_))
      gap = std::min(gap, flat_distance(state.players[other].body.position, place));
  }
  return gap;
}

BlockId Hider::company_at(const World& world, Vec3 place) const {
  for (const BlockPos side : {BlockPos{1, 0, 0}, {-1, 0, 0}, {0, 0, 1}, {0, 0, -1}}) {
    const BlockId block = world.block_at(block_containing(place) + side);
    if (std::ranges::count(role_.disguises, block) > 0) return block;
  }
  return air_block;
}

}  // namespace tiptoe::bots
