#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "minigames/settings/setting.hpp"

namespace tiptoe::config {

inline constexpr std::size_t max_list_entries = 256;

/// The keys of the object that holds the settings which start with `prefix` ("" or "sight."), in
/// the order declared. Each is a setting's last part, or the name of a further group.
std::vector<std::string_view> keys_under(const SettingTable& table, std::string_view prefix);

/// Its help, and whether a change waits for a restart.
std::string full_help(const Setting& setting);

/// The members of the table's nested object, indented by one level and without the braces.
/// `with_help` puts a comment above each.
std::string settings_members(const SettingTable& table, bool with_help);

}  // namespace tiptoe::config
