#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tiptoe::structures {

inline bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1f\x8b"); }

/// What surrounds deflated data.
enum class Wrapper : std::uint8_t { gzip, zlib, none };

/// Refuses as soon as the output passes `max_bytes`.
std::string inflated(std::string_view packed, Wrapper wrapper, std::size_t max_bytes);

}  // namespace tiptoe::structures
