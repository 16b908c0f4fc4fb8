#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "common/result.hpp"
#include "server/rounds/recording/parts.hpp"

// Players' names are no input to a round, so a recording plays and verifies the same with others.
namespace tiptoe::replay {

/// May change a name, and says whether it did.
using Renamer = std::function<bool(std::string& name)>;
/// Gives the renamer for a round that began then, or an empty one to leave the round alone.
using RenamerFor = std::function<Renamer(std::int64_t started_unix_ms)>;

/// The content of a ticks part with its names changed. Nothing if none was.
std::optional<std::string> renamed_block(std::string_view block, const Renamer& rename);

/// Likewise for a file. Whatever follows its last sound part is left off, since that plays nothing
/// and may hold any name. Fails for a file from a newer version, and for what is no recording.
Result<std::optional<std::string>> renamed_recording(std::string_view file, PartPacker& packer,
                                                     const RenamerFor& renamer_for);

}  // namespace tiptoe::replay
