#include "world/import/archive/file_tree.hpp"

#include <fmt/format.h>

#include <fstream>

#include "world/import/formats/byte_reader.hpp"
#include "world/import/structure.hpp"

namespace tiptoe::structures {

std::string TreeFile::read() const {
  if (size > limits::file_bytes) {
    refuse(fmt::format("it unpacks to {} bytes, and the limit is {} MiB", size,
                       limits::file_bytes >> 20));
  }
  std::string bytes = load();
  constexpr std::string_view marketplace_header("\0\0\0\0\xfc\xb9\xcf\x9b", 8);
  if (bytes.starts_with(marketplace_header)) refuse("it is encrypted, as Marketplace content is");
  return bytes;
}

FileTree folder_tree(const std::filesystem::path& folder) {
  FileTree tree;
  std::int64_t seen = 0;
  std::error_code error;
  for (std::filesystem::recursive_directory_iterator entry(folder, error), end;
       !error && entry != end; entry.increment(error)) {
    if (++seen > limits::archive_files)
      refuse(fmt::format("it holds more than the limit of {} files", limits::archive_files));
    std::error_code is_no_file;
    const std::uintmax_t size = entry->file_size(is_no_file);
    if (is_no_file) continue;
    tree[entry->path().lexically_relative(folder).generic_string()] = {
        size, [file = entry->path()] { return read_disk_file(file); }};
  }
  if (error) refuse("cannot be read: " + error.message());
  return tree;
}

std::string read_disk_file(const std::filesystem::path& file) {
  std::error_code error;
  const std::uintmax_t size = std::filesystem::file_size(file, error);
  if (error) refuse("cannot be read: " + error.message());
  if (size > limits::file_bytes) {
    refuse(fmt::format("the file has {} bytes, and the limit is {} MiB", size,
                       limits::file_bytes >> 20));
  }
  std::string bytes(size, '\0');
  std::ifstream stream(file, std::ios::binary);
  if (!stream.read(bytes.data(), std::ssize(bytes)))
    refuse("cannot be read: " + std::generic_category().message(errno));
  return bytes;
}

}  // namespace tiptoe::structures
