#pragma once

#include "minigames/be_the_cat/settings.hpp"

namespace tiptoe::be_the_cat {

/// `worn_out` is a sleep that he cannot cut short.
enum class CatState : std::uint8_t { worn_out, asleep, waking, awake };
inline constexpr auto cat_state_names =
    std::to_array<std::string_view>({"worn_out", "asleep", "waking", "awake"});

/// The cat's body, which a seat drives: he turns toward its move, and naps while it holds interact.
class PlayedCat {
 public:
  PlayedCat(const CatSettings& settings, const GuardOverride& change, Pace pace, GuardState& body);

  /// `turn_deg` is the most that he turns.
  void tick(const Input& input, double turn_deg, bool sees_somebody);

  CatState state() const { return state_; }
  /// From 0 to 1.
  double tiredness() const { return tiredness_.share(); }
  bool could_see_within(int ticks) const;

 private:
  void enter(CatState state, double seconds = 0);
  void keep_time(bool wants_nap);
  GuardPose pose(bool sees_somebody) const;

  const CatSettings& settings_;
  Pace pace_;
  GuardState& body_;
  bool held_;
  Meter tiredness_;
  CatState state_ = CatState::worn_out;
  int ticks_left_ = 0;  // Before he may leave his state.
};

}  // namespace tiptoe::be_the_cat
