#pragma once

#include "minigames/minigame.hpp"
#include "minigames/settings/binder.hpp"
#include "minigames/stealth/meter.hpp"
#include "minigames/stealth/noise.hpp"
#include "minigames/stealth/objective.hpp"
#include "minigames/stealth/stakes.hpp"

namespace tiptoe {

/// The settings that every stealth game has. A game's own struct derives from this.
struct StealthSettings {
  SightSettings sight;
  MeterSettings meter;
  PlayerSettings player;
  NoiseSettings noise;
  ObjectiveSettings objective;
  StakesSettings stakes;  ///< Declared by a game that sends caught players back.
  double limit_seconds = 600;
  double device_reach = 2;
  bool guards_notice_doors = true;

  void declare_common(SettingBinder& bind);
};

/// Which of a map's optional parts a game type reads.
struct MapUse {
  bool patrols = false;
  bool blocked_arcs = false;
  std::vector<std::string_view> markers{};
  std::vector<std::string_view> marker_prefixes{};
};

/// The part of Rules that every stealth game has: the stage, and the checks of a map.
class StealthRules : public Rules {
 public:
  const Map& map() const final { return *map_; }
  const Stage& stage() const final { return stage_; }
  std::vector<MapProblem> problems() const override;
  std::vector<MapProblem> unused_parts() const final;
  std::vector<std::string> meaning() const override;

  const StealthSettings& common() const { return common_; }

 protected:
  /// `stage` holds what is the game's own; the rest comes from the settings and the map. Objectives
  /// of the usual kind become `usual_kind`.
  StealthRules(const StealthSettings& settings, std::shared_ptr<const Map> map, Stage stage,
               ObjectiveKind usual_kind);

  virtual MapUse map_use() const { return {}; }

 private:
  void add_device_problems(std::vector<MapProblem>& found) const;

  StealthSettings common_;
  std::shared_ptr<const Map> map_;
  Stage stage_;
};

/// The GameType of a Rules class that is made from a settings struct and a map.
template <class GameRules, class Settings>
GameType game_type_of(std::string_view name, std::string_view default_map,
                      std::span<const std::string_view> guard_states) {
  // NOLINTNEXTLINE(performance-unnecessary-value-param): GameType fixes the signature.
  const auto make_rules = [](const SettingTable& table, std::shared_ptr<const Map> map) {
    return std::shared_ptr<const Rules>(
        std::make_shared<GameRules>(settings_from<Settings>(table), std::move(map)));
  };
  return {name, default_map, guard_states, [] { return table_of<Settings>(); }, make_rules};
}

/// A scenario's changes to a guard, or none.
GuardOverride override_of(const RoundSetup& setup, std::size_t guard);

/// The state that a guard starts in: the one that `change` names, or else the first of `names`.
template <class State>
State starting_state(const GuardOverride& change, std::span<const std::string_view> names) {
  const auto named = std::ranges::find(names, change.state);
  return static_cast<State>(named == names.end() ? 0 : named - names.begin());
}

/// Why a player cannot start at a place, which `what` names.
std::optional<std::string> start_problem(const World& world, const PlayerSettings& player,
                                         std::string_view what, Vec3 feet);
/// Why a guard cannot keep watch from a place.
std::optional<std::string> guard_problem(const World& world, const SightSettings& sight,
                                         std::size_t index, Vec3 position);

/// A position as a map file would give it, for messages.
std::string position_text(Vec3 position);

}  // namespace tiptoe
