#pragma once

#include <string_view>

namespace tiptoe {

/// A file that the build compiled into the program.
struct EmbeddedFile {
  std::string_view path;
  std::string_view bytes;
  std::string_view sha256;
};

}  // namespace tiptoe
