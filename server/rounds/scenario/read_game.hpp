#pragma once

#include "config/files/sources.hpp"
#include "config/game/game.hpp"

namespace tiptoe::scenario {

inline constexpr int file_version = 1;
inline constexpr int max_seeds = 100'000;

/// The game that a test file's `game`, `settings`, `map` and `day` come to. A daily one is drawn.
std::optional<config::Game> read_game(const config::Field& root,
                                      const config::Folder& config_folder);

}  // namespace tiptoe::scenario
