#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "config/json/field.hpp"
#include "minigames/stage.hpp"

namespace tiptoe::config {

inline constexpr std::size_t max_sound_bytes = std::size_t{512} * 1024;
inline constexpr std::size_t max_game_sound_bytes = std::size_t{4} * 1024 * 1024;

/// Those of client/src/audio/sounds.ts.
inline constexpr auto sound_names = std::to_array<std::string_view>(
    {"snore",     "creak",      "sprint",         "rope",       "wake",
     "sleep",     "alert",      "chase",          "caught",     "objective",
     "won",       "lost",       "pickup",         "throw",      "acorn",
     "freed",     "door_open",  "door_shut",      "lever",      "plate",
     "key",       "checkpoint", "light_out",      "light_on",   "fell",
     "pop",       "beep",       "crack",          "ping",       "settle",
     "call_wait", "call_go",    "call_over_here", "call_laugh", "call_cheer",
     "call_oops"});

struct SoundFile {
  std::string name;  ///< Of the built-in sound that it replaces.
  std::string_view media_type;
  std::string bytes;
  std::string hash;  ///< Of the bytes.

  /// From the front page. It changes with the bytes, so what it leads to may be cached.
  std::string url() const { return "api/sounds/" + hash; }
};

/// What a game has in place of the client's own guard and sounds. It plays no part in the rules.
struct Looks {
  std::vector<ColoredBox> guard{};
  std::vector<SoundFile> sounds{};
};

/// A game's "looks". Mistakes are reported.
Looks read_looks(const Field& object);

}  // namespace tiptoe::config
