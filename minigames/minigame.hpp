#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "minigames/input.hpp"
#include "minigames/map.hpp"
#include "minigames/round_state.hpp"
#include "minigames/settings/setting.hpp"
#include "minigames/stage.hpp"

namespace tiptoe {

/// A scenario's changes to one of the map's guards.
struct GuardOverride {
  std::optional<Vec3> position{};
  std::optional<double> yaw_deg{};
  std::string state{};  ///< One of GameType::guard_states, or empty.
  bool hold = false;    ///< He keeps his place, state and gaze, but for the start of a chase.
};

struct RoundSetup {
  static constexpr int max_seats = 64;

  std::uint64_t seed = 0;
  int tick_rate = 20;
  int seats = 8;
  std::vector<GuardOverride> guards{};               ///< No more than the map has guards.
  std::vector<std::optional<Vec3>> player_starts{};  ///< By seat, in place of the spawn.
  /// For the replay of a script: the tick on which a budget ended it, or 0 for none. What memory
  /// a script takes differs between builds of Lua, so a replay does not work that out again.
  std::optional<int> overspent_on_tick{};
  int lead_seat = 0;                    ///< Who begins in the `lead_role`, in a game with roles.
  std::vector<double> player_meters{};  ///< By seat: how full its first player's meter starts.
  std::vector<int> objectives_done{};   ///< Each is open in its turn, and one more stays open.
};

/// A round as one role knows it.
struct RoundView {
  const RoundState& state;  ///< Its `block_changes` are those that the role learnt of this tick.
  const World& world;       ///< The map's own, for a role that is not told of every change.
  /// Where such a role knows better. In order of place, by x, y and z.
  std::span<const BlockChange> changed_blocks{};

  BlockId block_at(BlockPos at) const {
    const auto found = std::ranges::lower_bound(changed_blocks, at, comes_before, &BlockChange::at);
    return found != changed_blocks.end() && found->at == at ? found->block : world.block_at(at);
  }
  static bool comes_before(BlockPos one, BlockPos other) {
    return std::tie(one.x, one.y, one.z) < std::tie(other.x, other.y, other.z);
  }
};

/// One round: a pure function of its rules, set-up and inputs. It touches no clock, socket, file
/// or log, so the server, scenarios, replays, the solver and the tests all drive the same thing.
class Minigame {
 public:
  virtual ~Minigame() = default;

  /// Plays one tick, given one input for each seat. Does nothing once the round has ended.
  virtual void tick(std::span<const SeatInput> seats) = 0;
  virtual const RoundState& state() const = 0;
  /// The map's blocks, as the round has changed them.
  virtual const World& world() const = 0;
  /// All that a role's clients and bots are given. The references last as long as the round.
  virtual RoundView view(int /*role*/) const { return {state(), world()}; }
};

/// Something that makes a map unfit for a game.
struct MapProblem {
  std::string path;  ///< In the map file, such as "guards[1].patrol[2]".
  std::string message;
  bool stops_scenarios = false;  ///< Most do not: a scenario needs no guard or objective at all.
};

/// A game type with its settings and its map. Any number of rounds, on any threads, share one; it
/// must outlive them.
class Rules {
 public:
  virtual ~Rules() = default;

  virtual const Map& map() const = 0;
  virtual const Stage& stage() const = 0;
  virtual std::vector<MapProblem> problems() const = 0;
  /// What the map says that this game pays no heed to.
  virtual std::vector<MapProblem> unused_parts() const { return {}; }
  /// What the numbers come to, such as "caught after 3.0 s in view".
  virtual std::vector<std::string> meaning() const = 0;
  virtual std::unique_ptr<Minigame> start(const RoundSetup& setup) const = 0;
};

struct GameType {
  std::string_view name;
  std::string_view default_map;
  std::span<const std::string_view> guard_states;
  std::function<SettingTable()> default_settings;
  /// `settings` is `default_settings()` with values changed within their ranges.
  std::function<std::shared_ptr<const Rules>(const SettingTable& settings,
                                             std::shared_ptr<const Map>)>
      make_rules;
};

std::span<const GameType> game_types();
const GameType* find_game_type(std::string_view name);

}  // namespace tiptoe
