#pragma once

#include "config/files/sources.hpp"
#include "config/game/game.hpp"
#include "server/tools/editor/folder.hpp"

namespace tiptoe::editor {

/// One thing for each of a level's two files. The map comes first, because a running server loads a
/// game as soon as its file appears.
template <class Value>
using PerFile = std::array<Value, 2>;
inline constexpr std::size_t map_file = 0;
inline constexpr std::size_t game_file = 1;
inline constexpr PerFile<std::string_view> file_names{"map", "game"};

using Texts = PerFile<std::string>;
using Paths = PerFile<std::filesystem::path>;

/// A game and its map as the editor has them. It need not be fit to play.
struct Level {
  std::shared_ptr<const config::Game> game;
  config::SharedDocument map;
};

/// Each text that differs from its original, in that one's encoding.
Texts encoded_like(Texts texts, const Texts& originals);

/// Where a game's files are, or will be once a shipped one is saved.
Result<Paths> paths_of(const Folder& folder, const std::string& name, std::string_view game_text);

Result<config::Document> parse_as(const std::filesystem::path& file, std::string_view text);
Result<Level> load_level(const Folder& folder, const Paths& paths, const Texts& texts);

}  // namespace tiptoe::editor
