#pragma once

#include "world/import/structure.hpp"

namespace tiptoe::structures {

/// A .mcstructure file that reads back as the same blocks. Every state is written as text, so it is
/// for Tiptoe, and not for Minecraft.
std::string mcstructure_bytes(const Structure& structure);

}  // namespace tiptoe::structures
