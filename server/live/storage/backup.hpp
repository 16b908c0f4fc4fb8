#pragma once

#include <cstdint>
#include <filesystem>

#include "common/result.hpp"

namespace tiptoe::storage {

struct BackupSummary {
  std::int64_t times = 0;
  std::int64_t rounds = 0;
};

/// Copies the database as it stands at one moment, while a server may be writing to it. `target`
/// appears only once it is whole and checked, and must not exist before.
Result<BackupSummary> back_up(const std::filesystem::path& data_folder,
                              const std::filesystem::path& target);

}  // namespace tiptoe::storage
