#include "tests/kit/temp_folder.hpp"

#include <cstdlib>
#include <fstream>
#include <system_error>

namespace tiptoe::test {

TempFolder::TempFolder() {
  std::string pattern = std::filesystem::temp_directory_path() / "tiptoe-XXXXXX";
  if (mkdtemp(pattern.data()) == nullptr) throw std::system_error(errno, std::generic_category());
  path_ = pattern;
}

TempFolder::~TempFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

std::filesystem::path TempFolder::write(const std::filesystem::path& name,
                                        std::string_view bytes) const {
  std::filesystem::path file = path_ / name;
  std::filesystem::create_directories(file.parent_path());
  std::ofstream(file, std::ios::binary) << bytes;
  return file;
}

}  // namespace tiptoe::test
