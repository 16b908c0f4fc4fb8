#include "server/rounds/seat_bots/seeker.hpp"

#include <utility>

#include "world/ray.hpp"

namespace tiptoe::bots {
namespace {

// Well within its screen. Its view holds more, which a person would not have seen yet.
constexpr double noticing_blocks = 8;
constexpr int suspected_blocks = 4;
constexpr Interval seconds_between_thoughts{0.3, 0.6};

bool is_noise(const Event& event) { return event.type == EventType::noise; }

}  // namespace

Seeker::Seeker(const Rules& rules, SeekerStyle style, std::shared_ptr<const NavGraph> graph,
               int seat, const RoundSetup& setup)
    : role_(rules.stage().roles[lead_role]),
      disguises_(rules.stage().roles[crowd_role].disguises),
      style_(style),
      seat_(seat),
      pace_{setup.tick_rate},
      random_(Random(~setup.seed).next() + seat),
      trek_(std::move(graph), role_.player.walk_speed, pace_, random_.next()) {
  if (style == SeekerStyle::thorough && seat == setup.lead_seat) clues_ = {rules.map().spawn};
}

SeatInput Seeker::act(const RoundView& view) {
  if (view.state.standings[seat_].speed == 0) return SeatInput::playing({});
  const Body& body = view.state.players[seat_].body;
  if (style_ == SeekerStyle::thorough) take_note(view, body.position);
  std::optional<Vec3> guess;
  if (view.state.tick >= next_thought_tick_) {
    next_thought_tick_ = view.state.tick + pace_.ticks_in(random_.within(seconds_between_thoughts));
    guess = think(view, body.position);
  }
  SeatInput input = SeatInput::playing(trek_.step(body));
  input.throw_at = guess;
  return input;
}

void Seeker::take_note(const RoundView& view, Vec3 feet) {
  if (std::ranges::any_of(view.state.events, is_noise)) clues_.clear();
  for (const Event& event : view.state.events) {
    if (is_noise(event)) clues_.push_back(event.position);
  }
  // A find explains the nearest clue.
  for (const Cue& cue : view.state.cues) {
    if (cue.text != "caught" || clues_.empty()) continue;
    clues_.erase(std::ranges::min_element(
        clues_, {}, [&](Vec3 clue) { return flat_distance(clue, cue.position); }));
  }
  // A block that comes before its eyes is a hider who has just stopped.
  for (const BlockChange& change : view.state.block_changes) {
    std::erase(tried_, change.at);
    const Vec3 middle = Vec3(change.at) + 0.5;
    if (could_be_hider(change.block) && notices(view.world, feet, middle)) clues_ = {middle};
  }
}

std::optional<Vec3> Seeker::think(const RoundView& view, Vec3 feet) {
  const bool is_dazed = view.state.standings[seat_].speed < 1;
  const auto can_guess = [&](Vec3 spot) {
    return !is_dazed && distance_between(feet, spot) <= role_.aim_range;
  };

  // It takes one thought to notice a runner, and another to point.
  const std::optional<Vec3> last_seen = std::exchange(runner_, nearest_runner(view, feet));
  if (runner_) {
    trek_.go_to(*runner_);
    return last_seen && can_guess(*runner_) ? runner_ : std::nullopt;
  }
  if (last_seen && clues_.empty()) clues_ = {*last_seen};

  const auto clue =
      std::ranges::min_element(clues_, {}, [&](Vec3 each) { return flat_distance(feet, each); });
  const bool has_clue = clue != clues_.end();
  const std::optional<Vec3> suspect = suspect_near(view, has_clue ? *clue : feet);
  if (suspect && can_guess(*suspect)) {
    tried_.push_back(block_containing(*suspect));
    if (has_clue) trek_.stop();
    return suspect;
  }
  if (!has_clue) {
    if (!trek_.is_under_way()) trek_.go_to(trek_.random_place());
  } else if (!suspect && flat_distance(feet, *clue) < noticing_blocks) {
    clues_.erase(clue);
  } else {
    trek_.go_to(suspect.value_or(*clue));
  }
  return std::nullopt;
}

std::optional<Vec3> Seeker::nearest_runner(const RoundView& view, Vec3 feet) const {
  std::optional<Vec3> nearest;
  for (int other = 0; other < std::ssize(view.state.players); ++other) {
    const PlayerState& player = view.state.players[other];
    const Vec3 middle = raised(player.body.position, 0.5);
    if (!player.present || view.state.role_of(other) == lead_role ||
        !notices(view.world, feet, middle))
      continue;
    if (!nearest || flat_distance(feet, middle) < flat_distance(feet, *nearest)) nearest = middle;
  }
  return nearest;
}

std::optional<Vec3> Seeker::suspect_near(const RoundView& view, Vec3 spot) const {
  std::optional<Vec3> nearest;
  const BlockPos middle = block_containing(spot);
  const BlockPos reach{suspected_blocks, 1, suspected_blocks};
  BlockBox{middle - reach, middle + reach}.for_each([&](BlockPos at) {
    if (!could_be_hider(view.block_at(at)) || std::ranges::count(tried_, at) > 0) return;
    const Vec3 block = Vec3(at) + 0.5;
    if (!nearest || flat_distance(spot, block) < flat_distance(spot, *nearest)) nearest = block;
  });
  return nearest;
}

bool Seeker::could_be_hider(BlockId block) const {
  return std::ranges::count(disguises_, block) > 0;
}

bool Seeker::notices(const World& world, Vec3 feet, Vec3 middle) const {
  return distance_between(feet, middle) <= noticing_blocks &&
         !sight_blocker(world, raised(feet, role_.player.head_height), raised(middle, 0.6));
}

}  // namespace tiptoe::bots
