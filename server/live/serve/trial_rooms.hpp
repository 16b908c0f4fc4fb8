#pragma once

#include <mutex>

#include "common/embedded_file.hpp"
#include "server/live/serve/game_routes.hpp"
#include "server/live/serve/shard_thread.hpp"

namespace tiptoe::serve {

/// The editor's rooms: one at a time, for one player, of a game that is in no file. They keep no
/// result or recording. It must outlive its router.
class TrialRooms {
 public:
  using Observe = std::function<std::unique_ptr<rounds::RoundObserver>(const RoundSetup&)>;

  explicit TrialRooms(monitoring::Metrics& metrics);

  /// The pages, and the routes that the game's page needs.
  void mount(net::Router& router, std::span<const EmbeddedFile> files);
  /// Closes the last room, and gives the new one's code. `observe` is called on the rooms' thread.
  Result<std::string> open(std::shared_ptr<const config::Game> game, Observe observe);

 private:
  std::mutex mutex_;
  std::shared_ptr<const config::Game> game_;
  Observe observe_;
  rooms::Lobby lobby_;
  cluster::Alone alone_;
  GameRoutes routes_;
  ShardThread thread_;
};

}  // namespace tiptoe::serve
