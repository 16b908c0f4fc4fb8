#pragma once

#include "protocol/dialect.hpp"
#include "server/tools/editor/workshop.hpp"

// What the page is told of the levels. client/src/editor/replies.ts has the shapes.
namespace tiptoe::editor {

std::string levels_json(const Workshop& workshop);
/// `notes` are for the builder to read once.
std::string draft_json(const Folder& folder, const Draft& draft,
                       const std::vector<std::string>& notes = {});
/// The packets that show a game, with every chunk.
protocol::Bytes picture_of(const config::Game& game);
/// What `tiptoe check` finds by walking the map, which is slow.
std::string traps_json(const config::Game& game);

}  // namespace tiptoe::editor
