#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/result.hpp"
#include "server/rounds/scenario/script.hpp"

namespace tiptoe::replay {

/// Plays a script, and gives the bytes of a self-contained recording of it. `names` are the
/// players', by seat.
std::string recording_of(const scenario::Script& script,
                         const std::vector<std::string>& names = {});

/// The same, saved as a file.
Result<void> record_script(const scenario::Script& script, const std::filesystem::path& file,
                           const std::vector<std::string>& names = {});

}  // namespace tiptoe::replay
