#pragma once

#include <string>
#include <string_view>

namespace tiptoe::structures {

inline bool is_gzip(std::string_view bytes) { return bytes.starts_with("\x1f\x8b"); }

/// Refuses as soon as the output passes `max_bytes`.
std::string gunzip(std::string_view packed, std::size_t max_bytes);

}  // namespace tiptoe::structures
