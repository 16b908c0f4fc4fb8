#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <span>
#include <string>

#include "common/result.hpp"
#include "config/json/field.hpp"
#include "minigames/settings/setting.hpp"

namespace tiptoe::config {

/// A command-line flag that stands for a setting: {"--port", "listen.port", "8080"}.
struct SettingFlag {
  std::string flag;
  std::string key;
  std::string value;
};

using Environment = std::function<std::optional<std::string>(const std::string& name)>;
std::optional<std::string> process_environment(const std::string& name);

/// "TIPTOE_LOG_LEVEL" for "log.level".
std::string variable_for(std::string_view key);

/// Merges a server file's root over `table`.
void read_server_file(const Field& object, SettingTable& table);

/// `table` with the folder's server.json (if any) merged over it, then the TIPTOE_* variables, then
/// the flags. In a variable or a flag, a list is separated by commas.
Result<SettingTable> load_server_settings(SettingTable table,
                                          const std::optional<std::filesystem::path>& folder,
                                          std::span<const SettingFlag> flags = {},
                                          const Environment& environment = process_environment);

}  // namespace tiptoe::config
