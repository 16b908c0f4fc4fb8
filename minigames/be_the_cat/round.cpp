#include <fmt/format.h>

#include "minigames/be_the_cat/played_cat.hpp"
#include "minigames/be_the_cat/ropes.hpp"
#include "minigames/be_the_cat/rules.hpp"
#include "minigames/be_the_cat/senses.hpp"
#include "minigames/censor.hpp"
#include "minigames/stealth/stealth_round.hpp"

namespace tiptoe::be_the_cat {
namespace {

// Either role can score 100.
constexpr int points_for_winning = 60;
constexpr int points_for_deeds = 40;

class Round final : public StealthRound {
 public:
  Round(const CatRules& rules, const RoundSetup& setup)
      : StealthRound(rules, setup, /*guards_grow_wary=*/true),
        settings_(rules.settings()),
        cat_seat_(setup.lead_seat >= 0 && setup.lead_seat < setup.seats ? setup.lead_seat : nobody),
        reveal_ticks_(pace.at_least_one_tick(reveal_lead_seconds)),
        party_(pace.at_least_one_tick(settings_.limit_seconds)),
        ropes_(settings_, map, random, agenda(), state()),
        sneakers_(setup.seats) {
    if (guard_count() > 0)
      cat_.emplace(settings_.cat, override_of(setup, 0), pace, round().guards[0]);
    round().standings.resize(setup.seats);
    round().sidebar.resize(1);
    if (cat_seat_ != nobody) bodiless.set(cat_seat_);
    after_tick();
  }

  RoundView view(int role) const override {
    return {role == lead_role ? cat_view_ : state(), world()};
  }

 private:
  struct Sneaker {
    Vec3 position{};  // A tick ago.
    int teleports = 0;
    int known_until_tick = -1;
    int ropes = 0;
  };

  bool has_cat_player() const { return cat_seat_ != nobody && state().players[cat_seat_].present; }
  int ropes_to_go() const { return ropes_.needed() - state().objectives_done; }
  double turn_deg_per_tick() const {
    return pace.per_tick(settings_.cat.turn_speed * (1 + state().stakes->wariness));
  }

  void move_things(std::span<const SeatInput> inputs) override {
    fit_to_party(inputs);
    // While his input is late, he goes on as he was.
    if (!has_cat_player()) {
      cat_input_ = {};
    } else if (const SeatInput& input = inputs[cat_seat_]; input.step_count > 0) {
      cat_input_ = input.steps[input.step_count - 1];
    }
  }

  void fit_to_party(std::span<const SeatInput> inputs) {
    int sneakers = 0;
    for (int seat = 0; seat < seat_count(); ++seat) {
      if (inputs[seat].presence != Presence::present) sneakers_[seat] = {};
      if (in_play(seat)) ++sneakers;
    }
    party_.tick(std::max(0, sneakers - 1));
    ropes_.tick(party_);
    Stakes& stakes = *round().stakes;
    stakes.wariness = settings_.cat.haste_per_friend * party_.friends();
    if (settings_.stakes.lives == 0) return;
    const int lives = party_.share_of(settings_.stakes.lives, settings_.lives_per_friend);
    stakes.lives_left = std::max(1, lives - stakes.catches);
  }

  void move_guards() override {
    if (!cat_) return;
    bool sees_somebody = false;
    for (int seat = 0; seat < seat_count(); ++seat) sees_somebody |= sees(0, seat);
    const GuardState& body = state().guards[0];
    const GuardState before = body;
    cat_->tick(cat_input_, turn_deg_per_tick(), sees_somebody);

    if ((body.pose == GuardPose::asleep) == (before.pose == GuardPose::asleep)) return;
    play_sound(body.pose == GuardPose::asleep ? "sleep" : "wake", body.position);
    if (cat_->state() == CatState::worn_out) show_title("Azrael is worn out!");
  }

  bool has_won() const override { return ropes_to_go() <= 0; }

  void on_objective(int seat, bool last) override {
    ++sneakers_[seat].ropes;
    make_noise(seat, "rope");
    if (last) show_title("The ropes are untied!");
  }

  void catch_players() override {
    for (int seat = 0; seat < seat_count(); ++seat) {
      if (!meter_full(seat)) continue;
      sneakers_[seat].known_until_tick = state().tick;
      send_back(catch_of(seat), settings_.shelter_seconds);
      show_title("Azrael saw you!", seat);
      if (has_cat_player()) show_title("Got one!", cat_seat_);
    }
  }

  void lose(std::string_view cause) override {
    if (!has_cat_player() || cause == "left") return StealthRound::lose(cause);
    round().winner = cat_seat_;
    end(Outcome::won, cat_seat_, cause);
  }

  CameraDirective camera_for(const PlayerState& player) const override {
    return orbit(settings_.camera, player);
  }

  void after_tick() override {
    if (cat_seat_ != nobody) round().standings[cat_seat_].role = lead_role;
    if (has_cat_player() && cat_) seat_the_cat(round().players[cat_seat_]);
    if (state().tick > 0 && std::exchange(ropes_shown_, ropes_to_go()) != ropes_to_go())
      round().sidebar[0] = fmt::format("Ropes to go: {}", ropes_to_go());
    if (state().outcome != Outcome::playing) keep_score();
    tell_the_cat(state().outcome == Outcome::playing ? unknown_sneakers() : SeatSet());
  }

  void seat_the_cat(PlayerState& player) const {
    const GuardState& body = state().guards[0];
    player.body = {.position = body.position, .on_ground = true};
    player.meter = cat_->tiredness();
    player.camera = settings_.cat_camera.direct(raised(body.position, settings_.sight.eye_height),
                                                body.yaw_deg);
  }

  void keep_score() {
    const Stakes& stakes = *state().stakes;
    for (int seat = 0; seat < seat_count(); ++seat) {
      if (!state().players[seat].present) continue;
      const bool is_cat = seat == cat_seat_;
      // The cat's deeds are the lives that he took, and a sneaker's are their share of the ropes.
      const double deeds =
          is_cat ? stakes.catches / std::max<double>(1, stakes.catches + stakes.lives_left)
                 : sneakers_[seat].ropes * (party_.friends() + 1.0) / ropes_.needed();
      Standing& standing = round().standings[seat];
      standing.won = state().outcome == Outcome::won && is_cat != has_won();
      standing.score = (standing.won ? points_for_winning : 0) +
                       static_cast<int>(std::lround(points_for_deeds * std::min(1.0, deeds)));
    }
  }

  // A sneaker stays known for as long as they are revealed early, or they would flicker.
  SeatSet unknown_sneakers() {
    const bool looks = cat_ && cat_->could_see_within(reveal_ticks_);
    SeatSet unknown;
    for (int seat = 0; seat < seat_count(); ++seat) {
      if (!in_play(seat)) continue;
      const PlayerState& player = state().players[seat];
      Sneaker& sneaker = sneakers_[seat];
      const Vec3 step =
          player.body.position - std::exchange(sneaker.position, player.body.position);
      const bool jumped = std::exchange(sneaker.teleports, player.teleports) != player.teleports;
      if (jumped) sneaker.known_until_tick = std::min(sneaker.known_until_tick, state().tick);
      if (looks && foresight().could_see(player, jumped ? Vec3{} : way_after(step)))
        sneaker.known_until_tick = state().tick + reveal_ticks_;
      unknown[seat] = state().tick > sneaker.known_until_tick;
    }
    return unknown;
  }

  Foresight foresight() const {
    return {world(), sight(), settings_.player, state().guards[0],
            reveal_ticks_ * turn_deg_per_tick()};
  }

  // Where a sneaker gets to while they are revealed early, if they go on as in their last tick.
  Vec3 way_after(Vec3 step) const {
    const double fastest = std::max(settings_.player.walk_speed, settings_.player.sprint_speed);
    const double stride = pace.per_tick(fastest);
    return Vec3{step.x, 0, step.z} *
           (reveal_ticks_ * stride / std::max(stride, flat_distance({}, step)));
  }

  void tell_the_cat(SeatSet unknown) {
    censor(state(), unknown, cat_view_);
    for (int seat = 0; seat < seat_count(); ++seat) {
      if (unknown[seat] || !state().players[seat].working) continue;
      const Work work = work_of(seat);
      if (work.objective == nobody) continue;
      double& progress = cat_view_.objectives[work.objective].progress;
      progress = std::max(progress, work.share);
      cat_view_.objective_progress = std::max(cat_view_.objective_progress, work.share);
    }
    for (const Event& event : state().events) {
      if (event.type != EventType::noise || !unknown[event.player]) continue;
      if (!cat_ || !in_earshot(0, event)) continue;
      const Vec3 place = rough_place_of(event.position, state().guards[0].position);
      cat_view_.events.push_back({.position = place, .cause = event.cause});
      cat_view_.cues.push_back({.text = std::string(event.cause), .position = place});
    }
  }

  const Settings& settings_;
  int cat_seat_;
  int reveal_ticks_;
  Party party_;
  Ropes ropes_;
  std::optional<PlayedCat> cat_;  // A scenario may have no guard.
  Input cat_input_;
  std::vector<Sneaker> sneakers_;  // By seat.
  int ropes_shown_ = -1;
  RoundState cat_view_;
};

}  // namespace

std::unique_ptr<Minigame> CatRules::start(const RoundSetup& setup) const {
  return std::make_unique<Round>(*this, setup);
}

}  // namespace tiptoe::be_the_cat
