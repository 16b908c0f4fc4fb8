#pragma once

#include <map>
#include <string>
#include <vector>

#include "world/angle.hpp"
#include "world/geometry.hpp"
#include "world/world.hpp"

namespace tiptoe {

/// Where a guard starts, and what the map tells him.
struct GuardPost {
  Vec3 position{};
  double yaw_deg = 0;
  std::vector<Vec3> patrol{};       ///< Walked in order, and round again.
  std::vector<Arc> blocked_arcs{};  ///< Headings with nothing to see, which his gaze hurries over.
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
};

}  // namespace tiptoe
