#pragma once

#include "config/game/catalog.hpp"
#include "config/server/server_file.hpp"
#include "config/server/site_files.hpp"
#include "server/live/rooms/active_config.hpp"
#include "server/net/gate.hpp"

namespace tiptoe::serve {

/// Where a server's settings and games come from.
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

 private:
  config::ConfigFolder folder_;
  config::Watcher site_watcher_;
  std::vector<config::SettingFlag> flags_;
  SettingTable at_start_;
};

}  // namespace tiptoe::serve
