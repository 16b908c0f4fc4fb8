#include "config/map/structures.hpp"

namespace tiptoe::config {

std::optional<Stamp> read_structure(const Field& fill, BlockRegistry& /*blocks*/) {
  fill["structure"].reject("this build cannot import structure files");
  return std::nullopt;
}

}  // namespace tiptoe::config
