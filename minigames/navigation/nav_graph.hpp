#pragma once

#include <functional>
#include <span>
#include <unordered_map>
#include <vector>

#include "minigames/map.hpp"
#include "world/collision.hpp"

namespace tiptoe {

/// Every place, on any floor, that a body can get to from some roots, and the moves between them.
/// Guards, bots, the heat map and `check` each build one, with the way of moving that is theirs.
class NavGraph {
 public:
  /// The first root.
  static constexpr int spawn = 0;

  struct Move {
    int to = 0;
    int ticks = 0;
    bool jump = false;
    bool creaks = false;
    DoorSet doors = 0;  ///< Those that must be open.

    bool is_open(DoorSet open) const { return (doors & ~open) == 0; }
  };

  /// How a move went.
  struct Trial {
    Move move{};
    double end_y = 0;
    double highest_y = 0;
  };

  /// How a body moves. `attempt` goes straight to over or under the target, if it can.
  struct Mover {
    BodySize size;
    std::function<std::optional<Trial>(const World&, Vec3 from, Vec3 target)> attempt;
    double pitch = std::max(1.0, std::floor(size.width / 2));  ///< From one place to the next.
    std::size_t max_places = 1'000'000;
  };

  /// The roots are its first places, and the others lie on a lattice. It is laid out with every
  /// door open, and leaves out what is under the map's `put_back_below`.
  NavGraph(const Map& map, const Mover& mover, std::vector<Vec3> roots);

  int size() const { return static_cast<int>(places_.size()); }
  Vec3 position(int place) const { return places_[place]; }
  std::span<const Move> moves(int place) const { return moves_[place]; }
  double pitch() const { return pitch_; }
  /// Whether the map had more places than are kept.
  bool cut_short() const { return cut_short_; }

  /// The root at `feet`, or else `lattice_place_near`.
  std::optional<int> place_at(Vec3 feet) const;
  /// The nearest in the columns round `feet`, from a block over them to a jump under them.
  std::optional<int> lattice_place_near(Vec3 feet) const;
  /// By place: whether moves through the open doors lead there.
  std::vector<bool> reached_from(int start, DoorSet open) const;

 private:
  Vec3 snapped(Vec3 feet) const;
  void add_move(const Map& map, const Mover& mover, int place, Vec3 target, Trial trial);

  double pitch_;
  double offset_;
  int root_count_;
  bool cut_short_ = false;
  std::vector<Vec3> places_;
  std::vector<std::vector<Move>> moves_;
  std::unordered_map<std::int64_t, int> place_by_key_;
};

}  // namespace tiptoe
