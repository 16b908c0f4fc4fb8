#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "common/result.hpp"

namespace tiptoe::cluster {

/// What the routes ask about rooms and replays that may be on other servers. It is for the network
/// thread, and no call waits. An answer comes once, on any thread.
class Placement {
 public:
  using Answer = std::function<void(Result<std::optional<std::string>>)>;

  virtual ~Placement() = default;

  virtual bool is_alone() const = 0;
  /// Whether it belongs to another node, whether or not that one is up.
  virtual bool is_elsewhere(std::string_view code_or_replay_id) const = 0;
  virtual bool has_vacancy_elsewhere() const = 0;

  /// Holds a seat for a few seconds in a public room on any node, and gives its code.
  virtual void promise_seat(std::string game, const Answer& answer) = 0;
  /// Gives the body for GET /api/rooms/CODE, if another node has that room.
  virtual void describe_room(std::string code, const Answer& answer) = 0;
};

/// For a server that is in no cluster.
class Alone final : public Placement {
 public:
  bool is_alone() const override { return true; }
  bool is_elsewhere(std::string_view /*code_or_replay_id*/) const override { return false; }
  bool has_vacancy_elsewhere() const override { return false; }
  void promise_seat(std::string /*game*/, const Answer& answer) override { answer(std::nullopt); }
  void describe_room(std::string /*code*/, const Answer& answer) override { answer(std::nullopt); }
};

}  // namespace tiptoe::cluster
