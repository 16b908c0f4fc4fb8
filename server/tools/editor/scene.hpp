#pragma once

#include "config/json/field.hpp"
#include "server/rounds/scenario/script.hpp"

namespace tiptoe::editor {

/// One tick in which the guards are held, awake, and one player stands still:
///
///     { "guards": [{ "position": [0.5, 0, 0.5], "yaw_deg": 90 }], "player": [9, 0, 4], "crouch":
///     true }
Result<scenario::Script> read_scene(const config::Game& game, const config::Field& scene);

/// What `tiptoe explain --json` says of it, and its words for each guard as "reasons".
Result<std::string> verdict_json(const scenario::Script& scene);

}  // namespace tiptoe::editor
