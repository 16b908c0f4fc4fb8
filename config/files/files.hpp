#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "common/result.hpp"

namespace tiptoe::config {

/// A file's bytes. An error starts with the path and names the cause.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes);

/// Replaces or makes a file so that a reader, even after a crash, finds all of the old bytes or all
/// of the new. It keeps the file's permissions, and writes through a symbolic link.
Result<void> write_file_atomically(const std::filesystem::path& path, std::string_view bytes);

/// As 64 lower-case hexadecimal digits.
std::string sha256_hex(std::string_view bytes);

}  // namespace tiptoe::config
