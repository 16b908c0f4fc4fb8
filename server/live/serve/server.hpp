#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "common/embedded_file.hpp"
#include "config/server/server_file.hpp"
#include "server/base/start_error.hpp"

namespace tiptoe::serve {

class Loader;

struct ServerOptions {
  std::optional<std::filesystem::path> config_folder{};
  std::vector<config::SettingFlag> flags{};
  std::optional<std::string> redis_url{};  ///< With one, the server is a node of a cluster.
  std::span<const EmbeddedFile> web_files{};
  bool handles_signals = false;
  /// Says which day's daily game is offered.
  std::function<std::chrono::system_clock::time_point()> clock = std::chrono::system_clock::now;
};

/// A whole server: its listeners, room threads, database and recordings.
class Server {
 public:
  /// Loads the config, binds the ports and opens the data folder.
  static Started<std::unique_ptr<Server>> open(ServerOptions options);
  ~Server();

  int port() const;
  /// Where a browser on this machine finds the game.
  std::string url() const;

  /// Serves on the calling thread until a drain has ended.
  void run();
  /// After `run`, stores what is left and lets go of the data folder. False if a reload is still
  /// under way, for which the destructor would wait.
  bool close();

  // For any thread.

  /// Takes no new rooms, and gives running rounds until a deadline. A second call ends them at
  /// once.
  void drain();
  void reload();

 private:
  class Parts;
  Server(std::unique_ptr<Loader> loader, std::unique_ptr<Parts> parts);

  std::unique_ptr<Loader> loader_;
  std::unique_ptr<Parts> parts_;
};

}  // namespace tiptoe::serve
