#pragma once

#include <fstream>
#include <future>
#include <sstream>

#include "server/base/metrics.hpp"
#include "server/live/storage/store.hpp"

namespace tiptoe::storage {

inline const BoardKey solo_board{"vault", "rules-a", 1};

inline RoundResult win(std::int64_t time_ms, std::string name, BoardKey board = solo_board) {
  return {.board = std::move(board),
          .won = true,
          .time_ms = time_ms,
          .names = {std::move(name)},
          .replay_id = "replay-" + std::to_string(time_ms)};
}

/// By somebody who has no other time.
inline RoundResult win(std::int64_t time_ms) {
  return win(time_ms, "Runner " + std::to_string(time_ms));
}

inline std::string bytes_of(const std::filesystem::path& file) {
  std::stringstream bytes;
  bytes << std::ifstream(file, std::ios::binary).rdbuf();
  return bytes.str();
}

/// A Store whose calls wait for their answers.
struct WaitingStore {
  explicit WaitingStore(const std::filesystem::path& folder)
      : store(Store::open(folder, metrics).value()) {}

  template <class Value, class... Arguments>
  Result<Value> await(auto method, Arguments... arguments) {
    const auto answer = std::make_shared<std::promise<Result<Value>>>();
    std::invoke(method, *store, std::move(arguments)...,
                [answer](Result<Value> value) { answer->set_value(std::move(value)); });
    return answer->get_future().get();
  }

  Result<Placing> record(RoundResult result) {
    return await<Placing>(&Store::record, std::move(result));
  }
  Result<Placing> rename(RoundResult result, std::vector<std::string> names) {
    result.names = std::move(names);
    return await<Placing>(&Store::rename, std::move(result));
  }
  std::vector<RoundResult> best(BoardKey board = solo_board) {
    return await<Board>(&Store::board, std::move(board)).value().times;
  }
  std::vector<GameTotals> totals() {
    return await<std::vector<GameTotals>>(&Store::totals).value();
  }

  monitoring::Metrics metrics;
  std::unique_ptr<Store> store;
};

}  // namespace tiptoe::storage
