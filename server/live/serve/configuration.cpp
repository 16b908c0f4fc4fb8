#include "server/live/serve/configuration.hpp"

#include <utility>

#include "config/server/server_notes.hpp"
#include "minigames/settings/binder.hpp"

namespace tiptoe::serve {
namespace {

net::Policy policy_of(const config::ServerSettings& settings) {
  const config::Limits& limits = settings.limits;
  net::Policy policy{.header_bytes = limits.http_header_bytes,
                     .body_bytes = limits.http_body_bytes,
                     .handshake_seconds = limits.handshake_seconds,
                     .silence_seconds = limits.silence_seconds,
                     .connections = limits.connections,
                     .connections_per_address = limits.connections_per_address,
                     .requests_per_minute = limits.requests_per_minute,
                     .path_prefix = settings.path_prefix};
  while (policy.path_prefix.ends_with('/')) policy.path_prefix.pop_back();
  for (const std::string& proxy : settings.trusted_proxies) {
    if (const auto subnet = net::Subnet::parse(proxy)) policy.trusted_proxies.push_back(*subnet);
  }
  return policy;
}

}  // namespace

Result<Configuration::Loaded> Configuration::load() {
  // The games come first, because loading them also marks every file as seen.
  Result<config::Catalog> catalog = folder_.load();
  // Blank at first, so that an operator who names the usual game is told from one who names none.
  config::ServerSettings unset;
  unset.rooms.default_game.clear();
  Result<SettingTable> table = config::load_server_settings(table_of(unset), folder(), flags_);
  if (!table) return fail(table.error().message + (catalog ? "" : "\n" + catalog.error().message));
  if (!catalog) return tl::unexpected(catalog.error());

  std::vector<std::string> notes = std::move(catalog->notes);
  if (at_start_.empty()) {
    at_start_ = *table;
    for (std::string& note : config::notes_on_variables(config::process_variable_names()))
      notes.push_back(std::move(note));
  }
  for (const Setting& first : at_start_) {
    Setting& now = *find_setting(*table, first.key);
    if (!config::needs_restart(first.key) || now.value == first.value) continue;
    notes.push_back("the change to " + std::string(first.key) + " needs a restart");
    now = first;
  }
  auto settings = settings_from<config::ServerSettings>(*table);
  settings.rooms.default_game_is_set = !settings.rooms.default_game.empty();
  if (!settings.rooms.default_game_is_set)
    settings.rooms.default_game = config::RoomSettings().default_game;
  if (auto note = config::note_on_default_game(settings.rooms, *catalog))
    notes.push_back(std::move(*note));

  config::Diagnostics diagnostics;
  config::SiteFiles site_files = config::read_site_files(settings.site, folder(), diagnostics);
  site_watcher_.watch(diagnostics.dependencies());
  if (!diagnostics.ok()) return diagnostics.failure();
  notes.insert(notes.end(), diagnostics.warnings().begin(), diagnostics.warnings().end());
  auto active = std::make_shared<rooms::ActiveConfig>(settings, catalog->games, latest_.get());
  retired_ = std::exchange(latest_, active);
  return Loaded{std::move(active), policy_of(settings), std::move(site_files), std::move(notes)};
}

bool Configuration::has_changed() {
  retired_.reset();
  const auto now = std::chrono::steady_clock::now();
  return folder_.poll(now) || site_watcher_.poll(now);
}

}  // namespace tiptoe::serve
