// Move only while the watcher looks away. The first across wins.

#include <fmt/format.h>

#include "minigames/stealth/stealth_round.hpp"

namespace tiptoe::statues {
namespace {

struct Settings : StealthSettings {
  Interval away_seconds{1.5, 4};
  double turning_seconds = 0.8;
  Interval watching_seconds{1.5, 3};
  double shelter_seconds = 1;
  OrbitCamera camera{.min_radius = 24, .radius_scale = 1.3, .height_scale = 0.25};

  Settings() {
    sight = {.full_angle_deg = 140, .close_range = 0, .eye_height = 4.5};
    meter = {.fill_seconds = 0.35, .drain_seconds = 3};
    objective = {.reach = 2.5, .hold_seconds = 0};
    limit_seconds = 180;
  }

  void declare(SettingBinder& bind) {
    declare_common(bind);
    bind.interval("guard.away_seconds", away_seconds, {0, 600}, "seconds",
                  "How long the watcher looks away.");
    bind.number("guard.turning_seconds", turning_seconds, {0, 600}, "seconds",
                "The players' warning: how long he takes to turn round.");
    bind.interval("guard.watching_seconds", watching_seconds, {0, 600}, "seconds",
                  "How long he watches.");
    bind.number("player.shelter_seconds", shelter_seconds, {0, 600}, "seconds",
                "How long a caught player cannot be seen.");
    camera.declare(bind);
  }
};

enum class Phase : std::uint8_t { away, turning, watching };
constexpr auto phase_names = std::to_array<std::string_view>({"away", "turning", "watching"});
constexpr std::array phase_poses{GuardPose::asleep, GuardPose::waking, GuardPose::calm};

class Round final : public StealthRound {
 public:
  Round(const StealthRules& rules, const Settings& settings, const RoundSetup& setup)
      : StealthRound(rules, setup), settings_(settings), held_(override_of(setup, 0).hold) {
    for (const GuardState& guard : state().guards) watching_yaws_.push_back(guard.yaw_deg);
    enter(starting_state<Phase>(override_of(setup, 0), phase_names));
    pose_watchers();
  }

 private:
  void enter(Phase phase) {
    const std::array lengths{settings_.away_seconds,
                             Interval{settings_.turning_seconds, settings_.turning_seconds},
                             settings_.watching_seconds};
    phase_ = phase;
    phase_ticks_ = pace.at_least_one_tick(random.within(lengths[static_cast<std::size_t>(phase)]));
    ticks_left_ = phase_ticks_;
  }

  void pose_watchers() {
    double turned_away = phase_ == Phase::away ? 1 : 0;
    if (phase_ == Phase::turning) turned_away = static_cast<double>(ticks_left_) / phase_ticks_;
    for (int index = 0; index < guard_count(); ++index) {
      GuardState& guard = round().guards[index];
      guard.state = phase_names[static_cast<std::size_t>(phase_)];
      guard.pose = phase_poses[static_cast<std::size_t>(phase_)];
      if (!held_) guard.yaw_deg = wrap_degrees(watching_yaws_[index] + 180 * turned_away);
    }
  }

  void move_guards() override {
    if (held_ || guard_count() == 0) return;
    if (ticks_left_ == 0) {
      enter(static_cast<Phase>((static_cast<std::size_t>(phase_) + 1) % phase_names.size()));
      if (phase_ == Phase::turning) show_title("Freeze!");
      if (phase_ != Phase::watching) {
        play_sound(phase_ == Phase::away ? "sleep" : "wake", state().guards[0].position);
      }
    }
    --ticks_left_;
    pose_watchers();
  }

  void on_objective(int seat, bool last) override {
    if (!last) return;
    round().winner = seat;
    show_title("First across!", seat);
  }

  void catch_players() override {
    for (int seat = 0; seat < seat_count(); ++seat) {
      if (!meter_full(seat)) continue;
      send_back(catch_of(seat), settings_.shelter_seconds);
      show_title("You moved!", seat);
    }
  }

  CameraDirective camera_for(const PlayerState& player) const override {
    return orbit(settings_.camera, player);
  }

  const Settings& settings_;
  bool held_;
  std::vector<double> watching_yaws_;
  Phase phase_ = Phase::away;
  int phase_ticks_ = 1;
  int ticks_left_ = 0;
};

Stage stage_of(const Settings& settings) {
  const double eye_height = settings.sight.eye_height;
  return {.guard_size = {0.6 * eye_height, 1.2 * eye_height},
          .guards_sleep = false,
          .still_visibility = 0,
          .meter_label = "Wobble",
          .goal = "Be the first across",
          .hints = {"Run while his back is turned. Freeze when he turns round.",
                    "He cannot see you move behind a hedge."}};
}

class StatuesRules final : public StealthRules {
 public:
  StatuesRules(const Settings& settings, std::shared_ptr<const Map> map)
      : StealthRules(settings, std::move(map), stage_of(settings), ObjectiveKind::finish),
        settings_(settings) {}

  std::vector<std::string> meaning() const override {
    std::vector<std::string> lines = StealthRules::meaning();
    lines.insert(lines.begin(),
                 fmt::format("caught after moving for {} s in view", settings_.meter.fill_seconds));
    return lines;
  }

  std::unique_ptr<Minigame> start(const RoundSetup& setup) const override {
    return std::make_unique<Round>(*this, settings_, setup);
  }

 private:
  Settings settings_;
};

}  // namespace

GameType game_type() {
  return game_type_of<StatuesRules, Settings>("statues", "lawn", phase_names);
}

}  // namespace tiptoe::statues
