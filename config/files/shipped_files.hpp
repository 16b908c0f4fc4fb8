#pragma once

#include <span>

#include "common/embedded_file.hpp"

namespace tiptoe {

/// The files under config/defaults/, by their paths from there.
std::span<const EmbeddedFile> shipped_files();
/// Those in config/templates.
std::span<const EmbeddedFile> template_files();

}  // namespace tiptoe
