#pragma once

#include <string>

#include "minigames/settings/setting.hpp"

// JSON Schemas, draft 7. A setting has `description`, `default`, its range or `enum`, and `x-unit`.
namespace tiptoe::config {

/// Of a nested object of settings, with the table's values as the defaults.
std::string settings_schema(const SettingTable& table);

std::string game_schema();
std::string map_schema();
std::string server_schema(const SettingTable& table);

}  // namespace tiptoe::config
