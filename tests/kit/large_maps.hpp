#pragma once

#include <fmt/format.h>

#include <string>

// Game files whose maps are as large as any may be, and a few kilobytes long.
namespace tiptoe::test {

/// Grass and nothing else, but for `more_fills`, each after a comma, and `prefabs`.
inline std::string flat_game(std::string_view more_fills = "", std::string_view prefabs = "") {
  return fmt::format(R"({{"type": "azrael_sneak", "map": {{
    "bounds": {{"min": [-1024, -1, -1024], "max": [1023, 510, 1023]}},
    "fills": [{{"from": [-1024, -1, -1024], "to": [1023, -1, 1023], "block": "grass"}}{}],
    "prefabs": {{{}}},
    "spawn": [0.5, 0, -40.5], "objectives": [[30.5, 0, 30.5]],
    "guards": [{{"position": [0.5, 0, 0.5]}}]}}}})",
                     more_fills, prefabs);
}

/// With one stone in each section over the grass: 507,904 of them, by default.
inline std::string sparse_game(int rows = 128) {
  const auto line_of = [](std::string_view prefab, int axis, int first, int count) {
    std::string places;
    for (int at = first; at < first + 16 * count; at += 16) {
      places += fmt::format("{}[{}, {}, {}]", places.empty() ? "" : ", ", axis == 0 ? at : 0,
                            axis == 1 ? at : 0, axis == 2 ? at : 0);
    }
    return fmt::format(R"({{"prefab": "{}", "at": [{}]}})", prefab, places);
  };
  return flat_game(
      ", " + line_of("row", 2, -1020, rows),
      fmt::format(R"("stone": [{{"from": [0, 0, 0], "to": [0, 0, 0], "block": "stone"}}],
                                  "column": [{}], "row": [{}])",
                  line_of("stone", 1, 8, 31), line_of("column", 0, -1020, 128)));
}

}  // namespace tiptoe::test
