#include "server/serve/configuration.hpp"

#include "minigames/settings/binder.hpp"

namespace tiptoe::serve {
namespace {

net::Policy policy_of(const config::ServerSettings& settings) {
  net::Policy policy{.limits = settings.limits, .path_prefix = settings.path_prefix};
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
  Result<SettingTable> table =
      config::load_server_settings(table_of<config::ServerSettings>(), folder(), flags_);
  if (!table) return fail(table.error().message + (catalog ? "" : "\n" + catalog.error().message));
  if (!catalog) return tl::unexpected(catalog.error());

  std::vector<std::string> notes = std::move(catalog->notes);
  if (at_start_.empty()) at_start_ = *table;
  for (const Setting& first : at_start_) {
    Setting& now = *find_setting(*table, first.key);
    if (!config::needs_restart(first.key) || now.value == first.value) continue;
    notes.push_back("the change to " + std::string(first.key) + " needs a restart");
    now = first;
  }
  const auto settings = settings_from<config::ServerSettings>(*table);
  return Loaded{std::make_shared<rooms::Offer>(settings, catalog->games), policy_of(settings),
                std::move(notes)};
}

}  // namespace tiptoe::serve
