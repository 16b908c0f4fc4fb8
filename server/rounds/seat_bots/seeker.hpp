#pragma once

#include "server/rounds/seat_bots/seat_bot.hpp"
#include "server/rounds/seat_bots/trek.hpp"

namespace tiptoe::bots {

enum class SeekerStyle : std::uint8_t {
  thorough,
  guesser,  ///< Heeds no clue.
};

/// Runs after a hider who moves, tries the blocks round the spawn or a noise, and otherwise roams
/// and tries those that it passes. It cannot tell the map's own blocks from others.
class Seeker final : public SeatBot {
 public:
  Seeker(const Rules& rules, SeekerStyle style, std::shared_ptr<const NavGraph> graph, int seat,
         const RoundSetup& setup);

  SeatInput act(const RoundView& view) override;

 private:
  void take_note(const RoundView& view, Vec3 feet);
  /// What it guesses now, if anything.
  std::optional<Vec3> think(const RoundView& view, Vec3 feet);
  std::optional<Vec3> nearest_runner(const RoundView& view, Vec3 feet) const;
  /// The untried block nearest to a spot that could be a hider.
  std::optional<Vec3> suspect_near(const RoundView& view, Vec3 spot) const;
  bool could_be_hider(BlockId block) const;
  bool notices(const World& world, Vec3 feet, Vec3 middle) const;

  const Role& role_;
  std::span<const BlockId> disguises_;
  SeekerStyle style_;
  int seat_;
  Pace pace_;
  Random random_;
  Trek trek_;
  int next_thought_tick_ = 0;
  std::optional<Vec3> runner_;  // Where it saw one at its last thought.
  std::vector<Vec3> clues_;
  std::vector<BlockPos> tried_;
};

}  // namespace tiptoe::bots
