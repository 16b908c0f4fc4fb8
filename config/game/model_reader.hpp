#pragma once

#include <vector>

#include "config/json/field.hpp"
#include "minigames/stage.hpp"

namespace tiptoe::config {

/// Of the models that are sent in one message.
inline constexpr std::size_t max_voxel_boxes = 4096;

/// The path of a .vox file, or its boxes written in place. Mistakes are reported.
std::vector<ColoredBox> read_voxel_model(const Field& field);

}  // namespace tiptoe::config
