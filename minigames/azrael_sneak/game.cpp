// Untie the ropes round a giant cat who sleeps, wakes, listens and sweeps his gaze.

#include <fmt/format.h>

#include "minigames/azrael_sneak/cat.hpp"
#include "minigames/azrael_sneak/scene.hpp"
#include "minigames/stealth/stealth_round.hpp"

namespace tiptoe::azrael_sneak {
namespace {

constexpr double max_wariness = 10;

class Round final : public StealthRound {
 public:
  Round(const StealthRules& rules, const Settings& settings, const RoundSetup& setup)
      : StealthRound(rules, setup, settings.cat.wariness > 0),
        settings_(settings),
        cat_settings_(settings.cat),
        acorns_(settings.acorn, map, pace, round()),
        noise_makers_(setup.seats, nobody) {
    cats_.reserve(map.guards.size());
    for (int guard = 0; guard < guard_count(); ++guard) {
      cats_.emplace_back(cat_settings_, map.guards[guard], override_of(setup, guard), pace, random,
                         round().guards[guard]);
      cats_.back().get_used_to(map.spawn);
    }
  }

 private:
  void hear(const Event& noise) override {
    for (int guard = 0; guard < guard_count(); ++guard) {
      if (in_earshot(guard, noise)) cats_[guard].hear(noise);
    }
  }

  bool look_into(int guard, Vec3 place) override {
    cats_[guard].lure(place, settings_.cat.stare_seconds, nobody);
    return true;
  }

  void move_things(std::span<const SeatInput> inputs) override {
    acorns_.tick(world(), inputs, [this](const Event& landing) {
      for (int guard = 0; guard < guard_count(); ++guard) {
        if (in_earshot(guard, landing))
          cats_[guard].lure(landing.position, settings_.acorn.stare_seconds, landing.player);
      }
    });
  }

  Senses senses_of(int guard) const {
    Senses senses;
    double fullest = settings_.cat.follow_meter;
    for (int seat = 0; seat < seat_count(); ++seat) {
      if (!in_play(seat)) continue;
      const PlayerState& player = state().players[seat];
      const double gap = distance_between(state().guards[guard].position, player.body.position);
      senses.somebody_close |= gap < settings_.sight.close_range;
      senses.sees_somebody |= sees(guard, seat);
      if (sees(guard, seat) && player.meter > fullest) {
        fullest = player.meter;
        senses.noticed = player.body.position;
      }
    }
    return senses;
  }

  void move_guards() override {
    for (int guard = 0; guard < guard_count(); ++guard) {
      const GuardState& cat = state().guards[guard];
      const GuardPose before = cat.pose;
      cats_[guard].tick(senses_of(guard));
      if (cat.pose == before) continue;
      if (cat.pose == GuardPose::asleep) play_sound("sleep", cat.position);
      if (before == GuardPose::asleep) play_sound("wake", cat.position);
      if (cat.pose == GuardPose::listening && before != GuardPose::spotting) {
        play_sound("alert", cat.position);
      }
    }
  }

  void on_objective(int seat, bool last) override {
    make_noise(seat, "rope");
    show_title(last ? "Your friend is free!" : "A rope comes loose");
  }

  void catch_players() override {
    for (int seat = 0; seat < seat_count(); ++seat) {
      // The cat may be done with a noise before the meter that it started is full.
      const PlayerState& player = state().players[seat];
      if (player.meter == 0) noise_makers_[seat] = nobody;
      if (player.seen_by != nobody && cats_[player.seen_by].noise_maker() != nobody) {
        noise_makers_[seat] = cats_[player.seen_by].noise_maker();
      }
      if (!meter_full(seat)) continue;
      send_back(catch_of(seat, noise_makers_[seat]), settings_.shelter_seconds);
      show_title("Azrael saw you!", seat);
      grow_warier();
    }
  }

  void grow_warier() {
    if (!state().stakes) return;
    double& wariness = round().stakes->wariness;
    wariness = std::min(max_wariness, wariness + settings_.cat.wariness);
    cat_settings_ = settings_.cat.hastened(1 + wariness);
  }

  CameraDirective camera_for(const PlayerState& player) const override {
    return orbit(settings_.camera, player);
  }

  const Settings& settings_;
  CatSettings cat_settings_;  // As wary as the cats are now.
  Acorns acorns_;
  std::vector<Cat> cats_;
  std::vector<int> noise_makers_;  // By seat: whose noise brought the gaze onto that player.
};

Stage stage_of(const Settings& settings, const Map& map) {
  Stage stage = scene_of(settings, map);
  stage.noise_pips = settings.cat.noises_to_rouse;
  stage.throw_range = settings.acorn.range;
  stage.goal = "Untie the ropes to free your friend";
  stage.hints = {"He sees nothing while he sleeps. When he stretches, find cover.",
                 "Bushes hide you. Crouch to hide behind a low log.",
                 "Orange planks creak, and so does sprinting. Too much noise turns his head."};
  if (map.guards.size() > 1) {
    stage.hints.insert(stage.hints.begin(),
                       "Each cat naps alone. A bush hides you from all, a wall perhaps from one.");
  }
  if (settings.sight.night.has_fallen()) {
    stage.hints.insert(stage.hints.begin(),
                       "The dark hides you from afar. Cross lantern light when he looks away.");
  }
  if (settings.has_stakes()) stage.needed_packets = {"stage_details", "stakes"};
  if (settings.acorn.range > 0) stage.needed_packets.emplace_back("things");
  return stage;
}

class SneakRules final : public StealthRules {
 public:
  SneakRules(const Settings& settings, const std::shared_ptr<const Map>& map)
      : StealthRules(settings, map, stage_of(settings, *map), ObjectiveKind::rope),
        settings_(settings) {}

  std::vector<std::string> meaning() const override {
    const CatSettings& cat = settings_.cat;
    std::vector<std::string> lines = StealthRules::meaning();
    lines.insert(lines.begin(),
                 fmt::format("caught after {:.1f} s in view", settings_.meter.fill_seconds));
    lines.push_back(fmt::format("each nap is safe for {:.1f} to {:.1f} s, the warning included",
                                cat.asleep_seconds.min + cat.waking_seconds,
                                cat.asleep_seconds.max + cat.waking_seconds));
    lines.push_back(fmt::format("his sweep takes {:.1f} s to pass over a player who stands still",
                                settings_.sight.full_angle_deg / cat.sweep_speed));
    return lines;
  }

  std::unique_ptr<Minigame> start(const RoundSetup& setup) const override {
    return std::make_unique<Round>(*this, settings_, setup);
  }

 private:
  MapUse map_use() const override {
    return {.blocked_arcs = true, .markers = {"cage"}, .marker_prefixes = {acorn_marker}};
  }

  Settings settings_;
};

}  // namespace

GameType game_type() {
  return game_type_of<SneakRules, Settings>("azrael_sneak", "clearing", cat_state_names);
}

}  // namespace tiptoe::azrael_sneak
