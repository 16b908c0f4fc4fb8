#pragma once

#include <gmock/gmock.h>

#include <string>

#include "config/game/load_game.hpp"
#include "config/map/load_map.hpp"
#include "tests/kit/temp_folder.hpp"

namespace tiptoe::config {

using test::TempFolder;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

template <class Value>
std::string error_of(const Result<Value>& result) {
  return result ? "(no error)" : result.error().message;
}

/// Throws, which fails the test with the error's message.
template <class Value>
Value value_of(Result<Value> result) {
  if (!result) throw std::runtime_error(result.error().message);
  return std::move(*result);
}

std::string replaced(std::string text, std::string_view from, std::string_view to);

/// Loads the bytes as "game.json", whose folder is left out of any message.
Result<Game> game_from(std::string_view bytes);

/// A map of 41 blocks each way round the origin, with further members.
Result<std::shared_ptr<const Map>> map_with(std::string_view members);

std::string contents_of(const std::filesystem::path& file);
double number_of(const Game& game, std::string_view key);

/// A small level that every game type can be played on.
inline constexpr std::string_view yard_map = R"({
  "bounds": { "min": [-20, -1, -20], "max": [20, 20, 20] },
  "fills": [{ "from": [-20, -1, -20], "to": [20, -1, 20], "block": "stone" }],
  "spawn": [0.5, 0, -15.5],
  "objectives": [[15.5, 0, 15.5]],
  "guards": [{ "position": [0.5, 0, 0.5] }]
})";

}  // namespace tiptoe::config
