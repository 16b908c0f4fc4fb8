#pragma once

#include <array>
#include <map>

#include "nbt_writer.hpp"
#include "world/geometry.hpp"

// The chunks of a MagicaVoxel file, to be joined with + and wrapped by `file`.
namespace tiptoe::test::vox {

using Attributes = std::map<std::string, std::string>;
using Voxel = std::array<int, 4>;  ///< X, y, z and a colour index.

inline std::string numbers(const std::vector<std::int64_t>& values) {
  std::string bytes;
  for (const std::int64_t value : values) bytes += bytes_of(value, 4, std::endian::little);
  return bytes;
}

inline std::string dictionary(const Attributes& attributes) {
  std::string bytes = numbers({std::ssize(attributes)});
  for (const auto& [key, value] : attributes) {
    bytes.append(numbers({std::ssize(key)})).append(key);
    bytes.append(numbers({std::ssize(value)})).append(value);
  }
  return bytes;
}

inline std::string chunk(const std::string& kind, const std::string& content) {
  return kind + numbers({std::ssize(content), 0}) + content;
}

inline std::string model(BlockPos size, const std::vector<Voxel>& voxels) {
  std::string content = numbers({std::ssize(voxels)});
  for (const Voxel& voxel : voxels) {
    for (const int part : voxel) content += static_cast<char>(part);
  }
  return chunk("SIZE", numbers({size.x, size.y, size.z})) + chunk("XYZI", content);
}

inline std::string transform(int id, int child, const Attributes& frame = {}, int layer = -1,
                             const Attributes& node = {}) {
  return chunk("nTRN", numbers({id}) + dictionary(node) + numbers({child, -1, layer, 1}) +
                           dictionary(frame));
}

inline std::string group(int id, const std::vector<std::int64_t>& children) {
  return chunk("nGRP", numbers({id, 0, std::ssize(children)}) + numbers(children));
}

inline std::string shape(int id, int model) { return chunk("nSHP", numbers({id, 0, 1, model, 0})); }

inline std::string file(const std::string& chunks) {
  return "VOX " + numbers({150}) + "MAIN" + numbers({0, std::ssize(chunks)}) + chunks;
}

}  // namespace tiptoe::test::vox
