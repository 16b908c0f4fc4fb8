#pragma once

#include <filesystem>
#include <string>

#include "server/rounds/recording/parts.hpp"

// A server stores a map once, beside the rounds that were played on it.
namespace tiptoe::replay {

/// Named by the version, since the file holds packets and parts that a later one may write anew.
inline const std::string stored_map_name = "map.v" + std::to_string(format_version);

inline constexpr std::string_view recording_extension = ".replay";

/// A stored round's bytes, with the parts of the map in `folder` put in.
Result<std::string> with_stored_map(std::string_view round, const std::filesystem::path& folder);

/// As much of a file's preamble as can be read.
std::string preamble_of(const std::filesystem::path& file);

}  // namespace tiptoe::replay
