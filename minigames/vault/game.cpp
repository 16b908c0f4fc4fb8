// Reach the vault past guards who patrol, chase and search.

#include <fmt/format.h>

#include "minigames/stealth/stealth_round.hpp"
#include "minigames/stealth/storeys.hpp"
#include "minigames/vault/patrol.hpp"
#include "minigames/vault/watchman.hpp"

namespace tiptoe::vault {
namespace {

class Round final : public StealthRound {
 public:
  Round(const StealthRules& rules, const Settings& settings, const Patrols& patrols,
        const RoundSetup& setup)
      : StealthRound(rules, setup), settings_(settings) {
    watchmen_.reserve(map.guards.size());
    for (int guard = 0; guard < guard_count(); ++guard) {
      GuardState& body = round().guards[guard];
      watchmen_.emplace_back(settings.watchman,
                             patrols.legs_of(guard, *this, scenario_floors_, search_turns_),
                             patrols.route(guard), override_of(setup, guard), pace, body);
    }
  }

 private:
  Vec3 position_of(int seat) const { return state().players[seat].body.position; }
  double gap(int guard, Vec3 place) const {
    return flat_distance(state().guards[guard].position, place);
  }

  bool touches(int guard, Vec3 feet) const {
    return gap(guard, feet) < settings_.watchman.catch_distance &&
           heights_overlap(state().guards[guard].position, settings_.watchman.size.height, feet,
                           settings_.player.height);
  }

  void hear(const Event& noise) override {
    int nearest = nobody;
    for (int guard = 0; guard < guard_count(); ++guard) {
      if (!watchmen_[guard].heeds_noise() || !in_earshot(guard, noise)) continue;
      if (nearest == nobody || gap(guard, noise.position) < gap(nearest, noise.position)) {
        nearest = guard;
      }
    }
    if (nearest != nobody) send_to_search(nearest, noise.position, noise.player);
  }

  bool look_into(int guard, Vec3 place) override {
    if (!watchmen_[guard].heeds_noise()) return false;
    send_to_search(guard, place, nobody);
    return true;
  }

  void send_to_search(int guard, Vec3 place, int noise_maker) {
    const GuardState& body = state().guards[guard];
    if (body.pose == GuardPose::calm) play_sound("alert", body.position);
    watchmen_[guard].investigate(place, noise_maker);
  }

  void move_guards() override {
    search_turns_ = {};
    for (int turn = 0; turn < guard_count(); ++turn) {
      // Another goes first each tick, so that none waits long to search.
      const int guard = (state().tick + turn) % guard_count();
      const int seat = watchmen_[guard].chased_seat();
      const bool chasing = seat != nobody && in_play(seat);
      watchmen_[guard].tick(chasing ? std::optional(position_of(seat)) : std::nullopt);
    }
  }

  void on_objective(int /*seat*/, bool last) override {
    const bool key = stage.objectives[state().objectives_done - 1].kind == ObjectiveKind::key;
    if (last || key) show_title(last ? "The vault is open!" : "You have the key");
  }

  int nearest_full_meter(int guard) const {
    int nearest = nobody;
    for (int seat = 0; seat < seat_count(); ++seat) {
      if (!meter_full(seat) || !sees(guard, seat)) continue;
      if (nearest == nobody || gap(guard, position_of(seat)) < gap(guard, position_of(nearest))) {
        nearest = seat;
      }
    }
    return nearest;
  }

  void choose_quarry(int guard) {
    Watchman& watchman = watchmen_[guard];
    const int chased = watchman.chased_seat();
    if (chased != nobody && sees(guard, chased)) {
      watchman.chase(chased, position_of(chased));
      return;
    }
    const int seat = nearest_full_meter(guard);
    if (seat == nobody) return;
    watchman.chase(seat, position_of(seat));
    Event event = event_about(EventType::chase, seat);
    event.guard = guard;
    event.noise_maker = watchman.noise_maker();
    round().events.push_back(event);
    play_sound("chase", state().guards[guard].position);
  }

  void catch_by_touch(int seat, int guard) {
    Event caught = catch_of(seat, watchmen_[guard].noise_maker());
    caught.cause = "touch";
    caught.guard = guard;
    if (state().stakes) {
      send_back(caught, settings_.shelter_seconds);
      round().players[seat].sheltered = true;
      for (Watchman& watchman : watchmen_) {
        if (watchman.chased_seat() == seat) watchman.give_up();
      }
    } else {
      put_out(caught);
    }
    show_title("Caught!", seat);
  }

  void catch_players() override {
    for (int guard = 0; guard < guard_count(); ++guard) {
      choose_quarry(guard);
      for (int seat = 0; seat < seat_count(); ++seat) {
        if (in_play(seat) && !state().players[seat].sheltered && touches(guard, position_of(seat)))
          catch_by_touch(seat, guard);
      }
    }
  }

  CameraDirective camera_for(const PlayerState& player) const override {
    const PlayerState* watched = &player;
    for (int seat = 0; seat < seat_count() && watched->out; ++seat) {
      if (in_play(seat)) watched = &state().players[seat];
    }
    return settings_.camera.direct(world(), map.spawn.y, watched->body.position);
  }

  const Settings& settings_;
  std::list<FloorPlan> scenario_floors_;
  SearchTurns search_turns_;
  std::vector<Watchman> watchmen_;
};

Stage stage_of(const Settings& settings, const Map& map) {
  const Vec3 view = settings.camera.view_of(map.world.bounds());
  const bool has_key = std::ranges::count(map.objectives, ObjectiveKind::key, &Objective::kind) > 0;
  Stage stage{.guard_size = settings.watchman.size,
              .guard_outfit = outfit_names[static_cast<std::size_t>(settings.watchman.outfit)],
              .framing = Framing::area,
              .area_width = view.x,
              .area_depth = view.z,
              .meter_label = "Alarm",
              .goal = has_key ? "Take the key, then reach the vault" : "Reach the vault"};
  stage.hints.emplace_back("Keep out of the cones. A full bar starts a chase.");
  if (settings.player.crouch_speed > 0) {
    stage.hints.emplace_back("Where a cone is hatched, crouching keeps you hidden.");
  }
  if (map.guards.size() > 1) {
    stage.hints.emplace_back("A creaky floor draws the nearest guard. Use it to help a friend.");
  }
  if (settings.stakes.any()) stage.needed_packets = {"stage_details", "stakes"};
  return stage;
}

class VaultRules final : public StealthRules {
 public:
  VaultRules(const Settings& settings, const std::shared_ptr<const Map>& map)
      : StealthRules(settings, map, stage_of(settings, *map), ObjectiveKind::vault),
        settings_(settings),
        patrols_(*map, settings_.watchman, settings.limit_seconds) {}

  std::vector<MapProblem> problems() const override {
    std::vector<MapProblem> found = StealthRules::problems();
    std::ranges::move(patrols_.problems(), std::back_inserter(found));
    return found;
  }

  std::vector<std::string> meaning() const override {
    std::vector<std::string> lines = StealthRules::meaning();
    lines.insert(lines.begin(),
                 fmt::format("chased after {:.1f} s in view", settings_.meter.fill_seconds));
    lines.push_back(fmt::format("a chasing guard is {:.2f} times as fast as a walking player",
                                settings_.watchman.chase_speed / settings_.player.walk_speed));
    return lines;
  }

  std::unique_ptr<Minigame> start(const RoundSetup& setup) const override {
    return std::make_unique<Round>(*this, settings_, patrols_, setup);
  }

 private:
  MapUse map_use() const override { return {.patrols = true}; }

  Settings settings_;
  Patrols patrols_;
};

}  // namespace

GameType game_type() { return game_type_of<VaultRules, Settings>("vault", "vault", duty_names); }

}  // namespace tiptoe::vault
