#pragma once

#include "minigames/devices/machinery.hpp"
#include "minigames/random.hpp"
#include "minigames/stealth/agenda.hpp"
#include "minigames/stealth/camera.hpp"
#include "minigames/stealth/stealth_rules.hpp"

namespace tiptoe {

class Director;

/// The tick that every stealth game shares: movement, noise, devices, guards, sight, meters,
/// objectives, catches and cameras. A game supplies its guards, what a catch means, and its camera.
class StealthRound : public Minigame {
 public:
  void tick(std::span<const SeatInput> inputs) final;
  const RoundState& state() const final { return state_; }
  const World& world() const final { return machinery_.world(); }

 protected:
  /// How far a player has got with an objective.
  struct Work {
    int objective = nobody;
    double share = 0;
  };

  /// The round has `Stakes` if a catch costs something, or to keep its guards' wariness in.
  StealthRound(const StealthRules& rules, const RoundSetup& setup, bool guards_grow_wary = false);

  virtual void hear(const Event& /*noise*/) {}
  /// Sends a guard to look at a place, such as an open door, and says whether he heeds it.
  virtual bool look_into(int /*guard*/, Vec3 /*place*/) { return false; }
  virtual void move_things(std::span<const SeatInput> /*inputs*/) {}
  virtual void move_guards() = 0;
  /// Asked when an objective is done.
  virtual bool has_won() const { return agenda_.open().empty(); }
  virtual void on_objective(int /*seat*/, bool /*last*/) {}
  virtual void catch_players() = 0;
  /// The party has lost.
  virtual void lose(std::string_view cause) { end(Outcome::lost, nobody, cause); }
  virtual CameraDirective camera_for(const PlayerState& player) const = 0;
  virtual void after_tick() {}

  int seat_count() const { return static_cast<int>(seats_.size()); }
  int guard_count() const { return static_cast<int>(state_.guards.size()); }
  bool in_play(int seat) const {
    return state_.players[seat].present && !state_.players[seat].out && !bodiless[seat];
  }
  bool meter_full(int seat) const { return in_play(seat) && seats_[seat].meter.full(); }
  bool sees(int guard, int seat) const { return seen_seats_[guard][seat]; }
  Work work_of(int seat) const;
  /// By the lights as they are now.
  const SightSettings& sight() const { return machinery_.sight(); }
  /// Noise carries any distance and through walls, but not through a floor.
  bool in_earshot(int guard, const Event& noise) const;

  /// An event about a player, with where they are and how they are seen.
  Event event_about(EventType type, int seat) const;
  void make_noise(int seat, std::string_view cause);
  void play_sound(std::string_view sound, Vec3 position, int audience = nobody);
  /// One that tells where a player is.
  void play_sound_of(int seat, std::string_view sound, Vec3 position);
  void show_title(std::string_view title, int audience = nobody);

  /// A catch by sight, of the guard who sees them best.
  Event catch_of(int seat, int noise_maker = nobody) const;
  /// Back to their checkpoint or the spawn, with an empty meter and a moment's shelter. The party
  /// pays what is at stake.
  void send_back(const Event& caught, double shelter_seconds);
  /// For the rest of the round.
  void put_out(const Event& caught);
  void end(Outcome outcome, int seat, std::string_view cause);

  /// The directive of `camera` about the first guard and the active objective.
  CameraDirective orbit(const OrbitCamera& camera, const PlayerState& player) const;

  const Map& map;
  const Stage& stage;
  const Pace pace;
  Random random;
  SeatSet bodiless;  ///< Seats that come and go, but are the game's own to move and to film.
  RoundState& round() { return state_; }
  Agenda& agenda() { return agenda_; }

 private:
  friend class Director;

  struct Seat {
    Meter meter;
    Footsteps footsteps;
    std::optional<Vec3> start;
    double first_meter = 0;
    Vec3 faced_move{};  // What the yaw was last worked out from, since most steps repeat a move.
    bool interacting = false;
    int objective = nobody;  // The one that they are working on.
    int held_ticks = 0;
    int sheltered_until_tick = 0;
    int shelter_ticks = 0;  // For when they leave the cage.
  };

  const PlayerSettings& body_of(int seat) const {
    return roles_.empty() ? settings_.player : roles_[state_.role_of(seat)].player;
  }
  void watch_and_catch();
  void seat_player(int seat);
  void place_player(int seat, Vec3 position);
  void move_player(int seat, const SeatInput& input);
  Vec3 return_place(int seat) const { return machinery_.checkpoint_of(seat).value_or(map.spawn); }
  SeatSet free_seats() const;
  void run_devices();
  void look_at_doors();
  void watch_player(int seat);
  int objective_worked_on(int seat) const;
  void work_on_objectives();
  void finish_objective(int seat);
  void open_cages();
  void lose_if_over();

  const StealthSettings& settings_;
  std::span<const Role> roles_;  // Set by a director whose roles differ in body.
  RoundState state_;
  Agenda agenda_;
  Machinery machinery_;
  std::vector<Seat> seats_;
  std::vector<SeatSet> seen_seats_;  // By guard.
  int limit_ticks_;
  int hold_ticks_;
  Director* director_ = nullptr;
  bool anybody_joined_ = false;
};

}  // namespace tiptoe
