#pragma once

#include "minigames/azrael_sneak/sweep.hpp"

namespace tiptoe::azrael_sneak {

enum class CatState : std::uint8_t { asleep, waking, awake };
inline constexpr auto cat_state_names =
    std::to_array<std::string_view>({"asleep", "waking", "awake"});

/// What the players are doing to the cat, apart from noise.
struct Senses {
  bool somebody_close = false;
  bool sees_somebody = false;
  std::optional<Vec3> noticed{};  ///< The player in view whose meter is fullest, if full enough.
};

/// The cat's mind: when he sleeps, and where he looks.
class Cat {
 public:
  Cat(const CatSettings& settings, const GuardPost& post, const GuardOverride& change, Pace pace,
      Random& random, GuardState& body);

  void hear(const Event& noise);
  /// Draws his gaze straight to a place for a while. It neither wakes him nor keeps him awake.
  void lure(Vec3 place, double seconds, int maker);
  /// He no longer minds footsteps near here.
  void get_used_to(Vec3 place);
  void tick(const Senses& senses);

  /// Whose noise he is looking into, if anybody's.
  int noise_maker() const;

 private:
  // A noise has him turn short of it, stare, and then sweep on until his gaze has crossed it.
  struct Suspicion {
    enum class Phase : std::uint8_t { turning, staring, crossing };

    Phase phase = Phase::turning;
    int maker = nobody;
    double bearing_deg = 0;
    double turn_speed = 0;
    double aim_off_deg = 0;
    int stare_ticks = 0;
  };

  struct Lure {
    double bearing_deg = 0;
    int ticks_left = 0;
    int maker = nobody;
  };

  bool is_used_to(const Event& noise) const;
  void enter(CatState state);
  void keep_time(const Senses& senses);
  void move_gaze(const Senses& senses);
  void look_into(Suspicion& suspicion);
  GuardPose pose(const Senses& senses) const;

  const CatSettings& settings_;
  Pace pace_;
  Random& random_;
  GuardState& body_;
  Sweep sweep_;
  bool held_;
  CatState state_ = CatState::asleep;
  int ticks_left_ = 0;
  std::optional<Suspicion> suspicion_;
  Lure lure_;
  std::vector<Vec3> familiar_places_;
};

}  // namespace tiptoe::azrael_sneak
