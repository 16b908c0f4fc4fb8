#pragma once

#include "minigames/stealth/stealth_round.hpp"

namespace tiptoe {

/// Adds rules of its own to a stealth round: it is called at fixed points of each tick, and may
/// then do what the round's own game can.
class Director {
 public:
  explicit Director(StealthRound& round) : round_(round) { round.director_ = this; }
  Director(const Director&) = delete;
  Director& operator=(const Director&) = delete;
  virtual ~Director() = default;

  virtual void before_moves() = 0;
  /// Before the guards move and look.
  virtual void after_moves(std::span<const SeatInput> inputs) = 0;
  /// Before the round is lost for any usual cause.
  virtual void after_catches() = 0;

  RoundState& now() { return round_.state_; }
  Machinery& machinery() { return round_.machinery_; }
  Random& random() { return round_.random; }
  Pace pace() const { return round_.pace; }
  bool is_out_of_time() const { return round_.state_.tick >= round_.limit_ticks_; }

  /// Each seat then has the body of its role.
  void cast(std::span<const Role> roles) { round_.roles_ = roles; }
  bool in_play(int seat) const { return round_.in_play(seat); }
  bool is_interacting(int seat) const { return round_.seats_[seat].interacting; }
  Meter& meter(int seat) { return round_.seats_[seat].meter; }
  void teleport(int seat, Vec3 position) {
    round_.place_player(seat, position);
    ++now().players[seat].teleports;
  }
  void send_back(int seat, double shelter_seconds) {
    round_.send_back(round_.catch_of(seat), shelter_seconds);
  }
  void make_noise(int seat) { round_.make_noise(seat, "creak"); }
  bool send_to_look(int guard, Vec3 place) { return round_.look_into(guard, place); }
  void end(Outcome outcome, int seat, std::string_view cause) { round_.end(outcome, seat, cause); }

 private:
  StealthRound& round_;
};

}  // namespace tiptoe
