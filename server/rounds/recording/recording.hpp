#pragma once

#include <filesystem>
#include <optional>

#include "server/rounds/recording/header.hpp"
#include "server/rounds/recording/tick_block.hpp"

namespace tiptoe::replay {

/// A recording's whole parts, unpacked.
struct Recording {
  Header header{};
  std::string header_json{};
  protocol::Bytes start{};
  std::string map_json{};  ///< Empty, as `chunks` is, in a stored file that is parted from its map.
  protocol::Bytes chunks{};
  std::vector<TickBlock> blocks{};
  int ticks = 0;
  std::optional<Ending> ending{};
  std::string damage{};  ///< Why the ticks stop early, if a part was changed.
};

Result<Recording> parse_recording(std::string_view bytes);

/// A file in a server's data folder has its map in a file beside it.
enum class StoredMap : std::uint8_t { read, skip };

/// Errors begin with the path.
Result<Recording> load_recording(const std::filesystem::path& file,
                                 StoredMap stored_map = StoredMap::read);

/// Whether a file can be read and starts as a recording does.
bool is_recording_file(const std::filesystem::path& file);

/// The round as it was set up and played, ready to be played again by today's rules.
Result<scenario::Script> script_of(const Recording& recording);

}  // namespace tiptoe::replay
