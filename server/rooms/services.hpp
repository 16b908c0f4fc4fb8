#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>

#include "config/game.hpp"
#include "server/monitoring/metrics.hpp"
#include "server/storage/records.hpp"

namespace tiptoe::rooms {

class RoundEncoder;

/// Follows one round, on its room's thread. It is destroyed when the round ends or is cut short.
class RoundObserver {
 public:
  virtual ~RoundObserver() = default;

  /// What the results link to, or empty.
  virtual std::string replay_id() const = 0;
  /// Before the tick in which the seat is joined, and on a change of name.
  virtual void name_seat(int seat, const std::string& name) = 0;
  /// `encoder` has been advanced to `state`, and saw every tick before it.
  virtual void record_tick(std::span<const SeatInput> seats, const RoundState& state,
                           const RoundEncoder& encoder) = 0;
  virtual void list_hot_memory(HotMemory& hot) const = 0;
};

/// 64 bits from the system's secure source.
std::uint64_t secure_random();

/// Called from any thread: with a rank, or 0, once a result is on the disk, and with nothing if it
/// could not be written.
using OnSaved = std::function<void(std::optional<int> rank)>;

/// All that rooms need from outside. Every room thread calls these, and none may wait.
struct Services {
  monitoring::Metrics& metrics;
  /// For codes, tokens and seeds.
  std::function<std::uint64_t()> random = secure_random;
  /// May be empty, and may give null.
  std::function<std::unique_ptr<RoundObserver>(const std::shared_ptr<const config::Game>&,
                                               const RoundSetup&)>
      observe_round{};
  /// May be empty.
  std::function<void(storage::RoundResult, OnSaved)> save_result{};
};

}  // namespace tiptoe::rooms
