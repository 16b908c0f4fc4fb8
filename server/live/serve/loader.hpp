#pragma once

#include <atomic>
#include <deque>

#include "server/base/worker.hpp"
#include "server/live/serve/configuration.hpp"

namespace tiptoe::serve {

/// Watches, loads and edits the config on a thread of its own, one job at a time, since a large map
/// takes seconds. Call it on the network thread, where it also calls back.
class Loader {
 public:
  using Done = std::function<void(Result<void>)>;

  struct Outside {
    /// Runs a task on the network thread.
    std::function<void(std::function<void()>)> post;
    /// Is given every load, before whoever asked for it is answered.
    std::function<void(Result<Configuration::Loaded>)> take;
  };

  explicit Loader(Configuration configuration) : configuration_(std::move(configuration)) {}

  /// Call it before all else. Until `start`, nobody is being served, and each job is done in the
  /// call that asks for it.
  void connect(Outside outside) { outside_ = std::move(outside); }
  void start() { worker_.emplace(1); }
  /// Drops what waits, and calls back no more.
  void stop();
  /// Whether destroying it would have to wait.
  bool is_working() const { return is_working_; }

  const std::optional<std::filesystem::path>& folder() const { return configuration_.folder(); }

  /// Reloads if a file has changed. Call it about four times a second.
  void look();
  /// `done` is told of a load that began after this call. Calls that come during a load share one.
  void reload(Done done = {});
  /// As `config::save_game_settings`, so there must be a folder.
  void save_game(std::shared_ptr<const config::Game> game, std::string settings_json, Done done);

 private:
  struct Save {
    std::shared_ptr<const config::Game> game;
    std::string settings_json;
    Done done;
  };
  /// What is left of a job for the network thread.
  using Ending = std::function<void()>;

  void begin_next_job();
  void run(std::function<Ending()> job);
  Ending load();
  Ending save(const config::Game& game, std::string_view settings_json);

  Configuration configuration_;  // The job's alone, while there is one.
  std::mutex post_mutex_;
  Outside outside_;
  std::atomic<bool> is_working_ = false;

  // The network thread's.
  bool has_job_ = false;
  bool wants_load_ = false;
  std::deque<Save> saves_;
  std::vector<Done> awaiting_next_load_;
  std::vector<Done> awaiting_this_load_;

  std::optional<Worker> worker_;  // Last, so that it has ended before the rest is destroyed.
};

}  // namespace tiptoe::serve
