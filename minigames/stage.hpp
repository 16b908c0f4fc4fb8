#pragma once

#include <optional>
#include <string>
#include <vector>

#include "minigames/map.hpp"
#include "minigames/movement.hpp"
#include "minigames/stealth/sight.hpp"

namespace tiptoe {

enum class GuardModel : std::uint8_t { cat, watchman };

/// What the client fits its field of view to.
enum class Framing : std::uint8_t {
  subjects,  ///< The player, the first guard and the active objective.
  area,      ///< A level rectangle round the point that the camera faces.
};

/// All that a client or a tool must know about a game and that stays the same through a round.
struct Stage {
  PlayerSettings player{};
  SightSettings sight{};

  GuardModel guard_model = GuardModel::watchman;
  /// A watchman is drawn to this size, and a cat with his eyes at `sight.eye_height`.
  BodySize guard_size{};

  std::vector<Objective> objectives{};  ///< None is of the `usual` kind.
  double objective_reach = 0;
  double objective_seconds = 0;  ///< How long interact is held. At 0, being in reach is enough.
  std::optional<Vec3> cage{};    ///< The middle of the floor of a hanging cage; ropes run to it.

  Framing framing = Framing::subjects;
  double area_width = 0;  ///< On x.
  double area_depth = 0;  ///< On z.

  double limit_seconds = 0;
  double meter_fill_seconds = 0;
  bool stillness_hides = false;  ///< The meter rises only for a player who moves.
  int noise_pips = 0;            ///< How many noises rouse a guard. 0 hides the pips.
  std::string meter_label{};
  std::string goal{};
  std::vector<std::string> hints{};
};

}  // namespace tiptoe
