#pragma once

#include <algorithm>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "minigames/devices/device.hpp"
#include "world/angle.hpp"
#include "world/geometry.hpp"
#include "world/world.hpp"

namespace tiptoe {

/// What a guard does at a point of his patrol, before he walks on.
struct Pause {
  double seconds = 0;
  std::optional<double> yaw_deg{};
  bool looks_round = false;  ///< He turns a full circle meanwhile.
};

/// Where a guard starts, and what the map tells him.
struct GuardPost {
  Vec3 position{};
  double yaw_deg = 0;
  std::vector<Vec3> patrol{};       ///< Walked in order, and round again.
  std::vector<Arc> blocked_arcs{};  ///< Headings with nothing to see, which his gaze hurries over.
  std::map<std::size_t, Pause> pauses{};  ///< By index in `patrol`.
};

/// What an objective looks like. `usual` leaves the choice to the game.
enum class ObjectiveKind : std::uint8_t { usual, rope, key, vault, finish };
inline constexpr auto objective_kind_names =
    std::to_array<std::string_view>({"usual", "rope", "key", "vault", "finish"});

struct Objective {
  Vec3 position{};
  ObjectiveKind kind = ObjectiveKind::usual;
};

/// A level: its blocks, and the places that a game cares about. Rooms share one and never change
/// it.
struct Map {
  World world;
  Vec3 spawn{};
  std::vector<Objective> objectives{};
  std::vector<GuardPost> guards{};
  std::map<std::string, Vec3, std::less<>> markers{};  ///< Named places, such as "cage".
  std::vector<Device> devices{};
  std::optional<double> put_back_below{};  ///< The height under which a player has fallen off.
  std::map<std::string, BlockBox, std::less<>> regions{};  ///< For a script.
  /// A script may place any type, so then those that no block has are a part of the map too.
  bool keeps_palette = false;

  bool has(DeviceKind kind) const { return std::ranges::count(devices, kind, &Device::kind) > 0; }
  bool puts_back(Vec3 feet) const { return put_back_below && feet.y < *put_back_below; }
};

}  // namespace tiptoe
