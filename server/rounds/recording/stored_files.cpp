#include "server/rounds/recording/stored_files.hpp"

#include <fstream>

#include "config/files/files.hpp"

namespace tiptoe::replay {

Result<std::string> with_stored_map(std::string_view round, const std::filesystem::path& folder) {
  Result<std::string> whole = config::read_file(folder / stored_map_name, max_recording_bytes);
  if (whole) whole->append(round.substr(std::min(preamble_bytes, round.size())));
  return whole;
}

std::string preamble_of(const std::filesystem::path& file) {
  std::string bytes(preamble_bytes, '\0');
  std::ifstream stream(file, std::ios::binary);
  bytes.resize(stream.read(bytes.data(), preamble_bytes).gcount());
  return bytes;
}

}  // namespace tiptoe::replay
