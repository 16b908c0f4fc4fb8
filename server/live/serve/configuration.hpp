#pragma once

#include "config/game/catalog.hpp"
#include "config/server/server_file.hpp"
#include "config/server/site_files.hpp"
#include "server/live/rooms/active_config.hpp"
#include "server/net/gate.hpp"

namespace tiptoe::serve {

/// Where a server's settings and games come from. For one thread at a time.
class Configuration {
 public:
  struct Loaded {
    std::shared_ptr<const rooms::ActiveConfig> active;
    net::Policy policy;
    config::SiteFiles site_files;
    std::vector<std::string> notes;
  };

  Configuration(std::optional<std::filesystem::path> folder, std::vector<config::SettingFlag> flags)
      : folder_(std::move(folder)), flags_(std::move(flags)) {}

  /// After the first time, a setting that needs a restart keeps its value and gets a note.
  Result<Loaded> load();

  bool has_changed();
  const std::optional<std::filesystem::path>& folder() const { return folder_.path(); }
  const std::shared_ptr<config::GameParts>& parts() const { return folder_.parts(); }

 private:
  config::ConfigFolder folder_;
  config::Watcher site_watcher_;
  std::vector<config::SettingFlag> flags_;
  SettingTable at_start_;
  std::shared_ptr<const rooms::ActiveConfig> latest_;
  // Held until the next look, so that a large map is not freed on a thread that answers or ticks.
  std::shared_ptr<const rooms::ActiveConfig> retired_;
};

}  // namespace tiptoe::serve
