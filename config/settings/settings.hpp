#pragma once

#include <string>
#include <vector>

#include "config/json/field.hpp"
#include "minigames/settings/setting.hpp"

namespace tiptoe::config {

/// Merges a nested object of settings over `table`. `other_keys` may stand beside them, unread.
void read_settings(const Field& object, SettingTable& table,
                   const std::vector<std::string_view>& other_keys = {});

/// Changes one setting to what `value` holds, if that is allowed.
void read_setting(const Field& value, Setting& setting);

/// One nested object, under the keys that files use, indented for people to read.
std::string settings_to_json(const SettingTable& table);
std::string value_to_json(const SettingValue& value);

/// Such as "a number from 0 to 500".
std::string describe_allowed(const Setting& setting);

}  // namespace tiptoe::config
