#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "server/scenario/script.hpp"
#include "world/result.hpp"

namespace tiptoe::replay {

/// Plays a script and writes it as a self-contained recording. `names` are the players', by seat;
/// a seat with none is "Player N".
Result<void> record_script(const scenario::Script& script, const std::filesystem::path& file,
                           const std::vector<std::string>& names = {});

}  // namespace tiptoe::replay
