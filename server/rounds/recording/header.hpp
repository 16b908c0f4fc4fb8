#pragma once

#include <cstdint>
#include <string>

#include "common/result.hpp"
#include "server/rounds/scenario/script.hpp"

namespace tiptoe::replay {

/// What a recording's header says, short of the settings and the set-up.
struct Header {
  std::string id{};  ///< Empty for a round that no server played.
  std::string game{};
  std::string title{};
  std::string type{};
  std::string program_version{};
  std::uint32_t protocol = 0;        ///< The version of its packets.
  std::int64_t started_unix_ms = 0;  ///< 0 for a round that no server played.
  std::string map_hash{};
  std::string rules_hash{};
  std::uint64_t seed = 0;
  int tick_rate = 0;
  int seats = 0;
};

/// The header part for a script's game and set-up. It holds none of the script's inputs.
std::string header_json(const scenario::Script& script, std::string_view id,
                        std::int64_t started_unix_ms);

/// Needs none of the game's code, so it reads the header of a game that has since changed.
Result<Header> parse_header(std::string_view json);

/// The game and set-up that a header describes, with no ticks yet.
Result<scenario::Script> restore_setup(std::string_view json, std::string_view map_json);

}  // namespace tiptoe::replay
