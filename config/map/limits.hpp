#pragma once

#include <cstddef>
#include <cstdint>

// What a map file may ask for. The limits on its bounds are World's.
namespace tiptoe::config {

inline constexpr std::size_t max_fills = 1'000'000;
inline constexpr std::size_t max_prefabs = 1024;
inline constexpr std::size_t max_prefab_depth = 16;
inline constexpr std::size_t max_structures = 256;
inline constexpr std::int64_t max_painted_blocks = 100'000'000;
inline constexpr std::size_t max_name_bytes = 100;
inline constexpr std::size_t max_objectives = 64;
inline constexpr std::size_t max_guards = 64;
inline constexpr std::size_t max_patrol_points = 256;
inline constexpr std::size_t max_blocked_arcs = 16;
inline constexpr std::size_t max_markers = 256;
inline constexpr std::size_t max_regions = 256;
inline constexpr std::int64_t max_door_blocks = 4096;  ///< Of all doors together.
inline constexpr double max_device_seconds = 3600;
inline constexpr double max_yaw_deg = 360;

}  // namespace tiptoe::config
