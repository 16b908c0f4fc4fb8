#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "config/json/field.hpp"

// Where game and map files come from. `files` is "games" or "maps". Each function that opens a
// document gives null after recording why it could not.
namespace tiptoe::config {

using Folder = std::optional<std::filesystem::path>;
using SharedDocument = std::shared_ptr<const Document>;

/// A file that cannot be looked at counts, so that reading it says why and no default slips in.
bool may_exist(const std::filesystem::path& path);

/// Whether a load looked at the file, by any spelling of its path.
bool was_read(const std::filesystem::path& file, const Diagnostics& diagnostics);

/// The bytes of a shipped file, such as "games/vault.json".
std::optional<std::string_view> shipped_bytes(std::string_view path);
std::vector<std::string_view> shipped_names(std::string_view files);

SharedDocument open_file(const std::filesystem::path& file, Diagnostics& diagnostics);
SharedDocument open_shipped(std::string_view path, Diagnostics& diagnostics);

/// What a command's argument names: the config folder's file, a shipped one, or else a path.
SharedDocument open_argument(std::string_view files, std::string_view name_or_path,
                             Diagnostics& diagnostics, const Folder& config_folder = std::nullopt);

/// The config folder's file of that name, or else the shipped one. Null, with nothing recorded, if
/// there is neither.
SharedDocument open_named(std::string_view files, std::string_view name,
                          const Folder& config_folder, Diagnostics& diagnostics);

/// What a text value names: a file on the files, or else a path from the value's own document.
SharedDocument open_reference(std::string_view files, const Field& reference,
                              const Folder& config_folder);

/// The config folder that a game file belongs to, if it lies in a folder named "games".
Folder config_folder_of(const Document& game_file);

}  // namespace tiptoe::config
