// What a script starts from when it names no other game.

#include "minigames/azrael_sneak/scene.hpp"
#include "minigames/script/program.hpp"
#include "minigames/stealth/stealth_round.hpp"

namespace tiptoe::script {
namespace {

struct PlainSettings : StealthSettings {
  OverheadCamera camera{.view_width = 26, .view_depth = 18, .tilt_deg = 50, .follows_height = true};
  GuardModel guard_model = GuardModel::watchman;
  double still_visibility = 1;

  PlainSettings() {
    sight = {.range = 16, .close_range = 0, .show_cone = true, .eye_height = 1.8};
    objective.hold_seconds = 0;
  }

  void declare(SettingBinder& bind) {
    declare_common(bind);
    stakes.declare(bind);
    camera.declare(bind);
    bind.choice("guard.model", guard_model, guard_model_names, "What a guard looks like.");
    bind.number("meter.still_visibility", still_visibility, {0, 1}, "",
                "How fast the meter fills for a player who is still, beside one who moves.");
  }
};

class PlainRound final : public StealthRound {
 public:
  PlainRound(const StealthRules& rules, const PlainSettings& settings, const RoundSetup& setup)
      : StealthRound(rules, setup), settings_(settings) {
    for (int guard = 0; guard < guard_count(); ++guard) {
      const GuardOverride change = override_of(setup, guard);
      GuardState& body = round().guards[guard];
      if (!change.state.empty()) body.pose = starting_state<GuardPose>(change, guard_pose_names);
      body.state = guard_pose_names[static_cast<std::size_t>(body.pose)];
    }
  }

 private:
  // Both are the script's to do.
  void move_guards() override {}
  void catch_players() override {}

  CameraDirective camera_for(const PlayerState& player) const override {
    return settings_.camera.direct(world(), map.spawn.y, player.body.position);
  }

  const PlainSettings& settings_;
};

Stage plain_stage(const PlainSettings& settings, const Map& map) {
  const Vec3 view = settings.camera.view_of(map.world.bounds());
  const double eye_height = settings.sight.eye_height;
  Stage stage{.guard_model = settings.guard_model,
              .guard_size = {eye_height / 2, eye_height * 7 / 6},
              .framing = Framing::area,
              .area_width = view.x,
              .area_depth = view.z,
              .still_visibility = settings.still_visibility,
              .meter_label = map.guards.empty() ? "" : "Seen",
              .needed_packets = {"stage_details", "stakes"}};
  if (settings.guard_model == GuardModel::cat)
    stage.guard_size = azrael_sneak::cat_size(eye_height);
  return stage;
}

class PlainRules final : public StealthRules {
 public:
  PlainRules(const PlainSettings& settings, const std::shared_ptr<const Map>& map)
      : StealthRules(settings, map, plain_stage(settings, *map), ObjectiveKind::finish),
        settings_(settings) {}

  std::vector<MapProblem> problems() const override {
    std::vector<MapProblem> found = StealthRules::problems();
    std::erase_if(found, [](const MapProblem& each) {
      return each.path == "guards" || each.path == "objectives";
    });
    return found;
  }

  std::vector<std::string> meaning() const override {
    return map().guards.empty() ? std::vector<std::string>{} : StealthRules::meaning();
  }

  std::unique_ptr<Minigame> start(const RoundSetup& setup) const override {
    return std::make_unique<PlainRound>(*this, settings_, setup);
  }

 private:
  PlainSettings settings_;
};

}  // namespace

const GameType& plain_base() {
  static const GameType type =
      game_type_of<PlainRules, PlainSettings>(type_name, "lawn", guard_pose_names);
  return type;
}

}  // namespace tiptoe::script
