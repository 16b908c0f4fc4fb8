#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "config/game/game.hpp"
#include "server/base/metrics.hpp"
#include "server/base/secrets.hpp"
#include "server/live/rooms/round_report.hpp"
#include "server/live/rooms/script_errors.hpp"
#include "server/live/storage/records.hpp"
#include "server/rounds/round_observer.hpp"

namespace tiptoe::rooms {

/// Called from any thread: with a rank, or 0, once a result is on the disk, and with nothing if it
/// could not be written.
using OnSaved = std::function<void(std::optional<int> rank)>;

/// All that rooms need from outside. Every room thread calls these, and none may wait.
struct Services {
  monitoring::Metrics& metrics;
  /// For codes, tokens and seeds.
  std::function<std::uint64_t()> random = secure_random;
  /// May be empty, and may give null.
  std::function<std::unique_ptr<rounds::RoundObserver>(const std::shared_ptr<const config::Game>&,
                                                       const RoundSetup&)>
      observe_round{};
  /// May be empty.
  std::function<void(storage::RoundResult, OnSaved)> save_result{};
  /// Takes a saved result again, with the same `id` and other `names`. May be empty.
  std::function<void(storage::RoundResult, OnSaved)> rename_result{};
  /// Once a round's rank is known, or has been waited for long enough.
  std::function<void(const RoundReport&)> round_ended = [](const RoundReport&) {};
  /// A room waits for a daily game that is not drawn yet.
  std::function<void()> draw_today = [] {};
  std::shared_ptr<ScriptErrors> script_errors = std::make_shared<ScriptErrors>();
};

}  // namespace tiptoe::rooms
