#pragma once

#include <functional>
#include <string>

namespace tiptoe::monitoring {
struct Metrics;
}
namespace tiptoe::replay {
class Archive;
}
namespace tiptoe::storage {
class Store;
}

namespace tiptoe::admin {

class Bans;
class Control;
class SharedGames;

/// What the admin routes act on. It outlives them.
struct Backend {
  Control& control;
  storage::Store& store;
  replay::Archive& archive;
  monitoring::Metrics& metrics;
  Bans& bans;
  SharedGames& shared_games;
  std::string node;  ///< Empty for a server that is alone.
  /// Admin's, for a route whose deed must have reached the rooms before it answers.
  std::function<void()> keep_up;
};

}  // namespace tiptoe::admin
