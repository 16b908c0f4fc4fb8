#pragma once

#include <string>
#include <vector>

#include "minigames/map.hpp"
#include "minigames/movement.hpp"
#include "minigames/sight.hpp"

namespace tiptoe {

enum class GuardModel : std::uint8_t { cat, watchman };
inline constexpr auto guard_model_names = std::to_array<std::string_view>({"cat", "watchman"});

/// What the client fits its field of view to.
enum class Framing : std::uint8_t {
  subjects,  ///< The player, the first guard and the active objective.
  area,      ///< A level rectangle round the point that the camera faces.
  shoulder,  ///< Nothing: the view is a fixed one, from behind the player.
};
inline constexpr auto framing_names =
    std::to_array<std::string_view>({"subjects", "area", "shoulder"});

/// What a seat's inputs drive.
enum class Controls : std::uint8_t {
  body,
  gaze,  ///< The first guard: a move is the heading to turn to. The seat has no body to draw.
};
inline constexpr auto controls_names = std::to_array<std::string_view>({"body", "gaze"});

/// A part that a seat can play. It stands in for the stage's fields of the same names.
struct Role {
  std::string name{};
  std::string title{};
  std::string goal{};
  std::vector<std::string> hints{};
  std::string meter_label{};
  PlayerSettings player{};
  Controls controls = Controls::body;
  Framing framing = Framing::subjects;
  double aim_range = 0;              ///< How far off it may point, with `SeatInput::throw_at`.
  std::vector<BlockId> disguises{};  ///< The blocks that its players may look like.
};

/// Most seats play the first role. The second is the seeker's, which passes round through a set.
inline constexpr int crowd_role = 0;
inline constexpr int lead_role = 1;

/// A thing that is drawn and plays no part in the rules.
struct Prop {
  std::string model;
  Vec3 position{};  ///< The middle of its base.
};

struct ColoredBox {
  BlockBox box;
  std::uint32_t color = 0;
};
/// A script's own, by name.
using Models = std::map<std::string, std::vector<ColoredBox>, std::less<>>;

/// All that a client or a tool must know about a game and that stays the same through a round.
struct Stage {
  PlayerSettings player{};
  SightSettings sight{};

  GuardModel guard_model = GuardModel::watchman;
  /// A watchman is drawn to this size, and a cat with his eyes at `sight.eye_height`.
  BodySize guard_size{};
  bool guards_sleep = true;  ///< If not, a guard who is not watching has turned his back.
  std::string_view guard_outfit{};

  std::vector<Objective> objectives{};  ///< None is of the `usual` kind.
  double objective_reach = 0;
  double objective_seconds = 0;  ///< How long interact is held. At 0, being in reach is enough.
  std::vector<Prop> props{};
  double device_reach = 2;

  Framing framing = Framing::subjects;
  double area_width = 0;  ///< On x.
  double area_depth = 0;  ///< On z.

  double limit_seconds = 0;
  double meter_fill_seconds = 0;
  double still_visibility = 1;  ///< What share of his sight a guard has of a player who is still.
  int noise_pips = 0;           ///< How many noises rouse a guard. 0 hides the pips.
  int lives = 0;
  double catch_price_seconds = 0;
  double par_seconds = 0;
  double cage_seconds = 0;
  double throw_range = 0;
  bool ranks_by_score = false;
  bool is_scripted = false;
  const Models* models = nullptr;  ///< Its script's.
  std::string meter_label{};
  std::string goal{};
  std::vector<std::string> hints{};

  /// Empty, or two and more. Each knows only its `Minigame::view`, and watchers know the lead's.
  std::vector<Role> roles{};
  int players_needed = 1;  ///< Bots fill the seats up to this.
  std::string bots{};      ///< Which of server/rounds/seat_bots can play it.

  /// The extension packets without which the game cannot be played. A client that lacks one is told
  /// that it is outdated.
  std::vector<std::string_view> needed_packets{};

  bool hides_the_still() const { return still_visibility == 0; }
};

}  // namespace tiptoe
