#pragma once

#include "minigames/vault/patrol.hpp"

namespace tiptoe::vault {

enum class Duty : std::uint8_t { patrol, chase, search };
inline constexpr auto duty_names = std::to_array<std::string_view>({"patrol", "chase", "search"});

/// A guard's mind: he patrols, chases a player, searches a place, and goes back to his patrol.
class Watchman {
 public:
  Watchman(const WatchmanSettings& settings, std::unique_ptr<Legs> legs,
           std::span<const Waypoint> route, const GuardOverride& change, Pace pace,
           GuardState& body);

  /// `quarry` is where the chased player is, and empty when they are no longer in play.
  void tick(std::optional<Vec3> quarry);
  /// Starts a chase, or keeps one going on a tick that he sees the player.
  void chase(int seat, Vec3 position);
  void investigate(Vec3 place, int noise_maker);
  void give_up() { take_up(Duty::patrol); }

  bool heeds_noise() const { return duty_ != Duty::chase && !held_; }
  int chased_seat() const { return chased_seat_; }
  /// Whose noise took him off his patrol, if anybody's.
  int noise_maker() const { return noise_maker_; }

 private:
  void take_up(Duty duty);
  Vec3 next_position() const { return route_.size() == 1 ? post_ : route_[next_point_].position; }
  void patrol();
  /// Says whether it goes on.
  bool keep(const Pause& pause);
  void run_after(Vec3 quarry);
  void search();

  const WatchmanSettings& settings_;
  std::unique_ptr<Legs> legs_;
  std::span<const Waypoint> route_;
  Pace pace_;
  GuardState& body_;
  Vec3 post_;
  double post_yaw_deg_;
  bool held_;
  Duty duty_ = Duty::patrol;
  std::size_t next_point_ = 0;
  int chased_seat_ = nobody;
  int noise_maker_ = nobody;
  Vec3 place_to_search_;
  int unseen_ticks_ = 0;
  int looked_ticks_ = 0;  ///< At the end of a search, or in a pause.
};

}  // namespace tiptoe::vault
