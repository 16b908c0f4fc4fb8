#include <fmt/format.h>
#include <zip.h>

#include <memory>

#include "world/import/archive/file_tree.hpp"
#include "world/import/formats/byte_reader.hpp"
#include "world/import/structure.hpp"

namespace tiptoe::structures {
namespace {

[[noreturn]] void refuse_zip(zip_error_t& error) {
  const int code = zip_error_code_zip(&error);
  if (code == ZIP_ER_NOZIP) refuse("the zip archive is cut off: it has no list of its files");
  if (code == ZIP_ER_NOPASSWD || code == ZIP_ER_ENCRNOTSUPP)
    refuse("it is encrypted with a password");
  if (code == ZIP_ER_COMPNOTSUPP)
    refuse("it is packed by a method that cannot be read; zip it again with Deflate");
  refuse(fmt::format("the zip archive is damaged ({})", zip_error_strerror(&error)));
}

// libzip takes in the whole list before it can be asked how long that is.
void check_file_count(std::string_view bytes) {
  constexpr std::string_view listed_file = "PK\1\2";
  std::int64_t count = 0;
  for (auto at = bytes.find(listed_file); at != bytes.npos; at = bytes.find(listed_file, at + 1)) {
    if (++count > limits::archive_files)
      refuse(fmt::format("it holds more than the limit of {} files", limits::archive_files));
  }
}

class ZipArchive {
 public:
  explicit ZipArchive(std::string bytes) : bytes_(std::move(bytes)) {
    zip_error_t error;
    zip_error_init(&error);
    const std::unique_ptr<zip_error_t, decltype(&zip_error_fini)> closer(&error, zip_error_fini);
    zip_source_t* source = zip_source_buffer_create(bytes_.data(), bytes_.size(), 0, &error);
    if (source != nullptr) zip_.reset(zip_open_from_source(source, ZIP_RDONLY, &error));
    if (zip_) return;
    zip_source_free(source);
    refuse_zip(error);
  }

  zip_int64_t count() const { return zip_get_num_entries(zip_.get(), 0); }

  zip_stat_t stat(zip_uint64_t index) const {
    zip_stat_t stat;
    if (zip_stat_index(zip_.get(), index, 0, &stat) != 0) refuse_zip(*zip_get_error(zip_.get()));
    return stat;
  }

  std::string read(zip_uint64_t index, std::uint64_t stated_size) const {
    const std::unique_ptr<zip_file_t, decltype(&zip_fclose)> file(
        zip_fopen_index(zip_.get(), index, 0), zip_fclose);
    if (!file) refuse_zip(*zip_get_error(zip_.get()));
    std::string bytes;
    // The checksum is tested only by the read that finds the end.
    for (std::array<char, 1 << 16> piece; bytes.size() <= stated_size;) {
      const zip_int64_t count = zip_fread(file.get(), piece.data(), piece.size());
      if (count < 0) refuse_zip(*zip_file_get_error(file.get()));
      if (count == 0) return bytes;
      bytes.append(piece.data(), count);
    }
    refuse(
        fmt::format("it unpacks to more than the {} bytes that the archive states", stated_size));
  }

 private:
  std::string bytes_;
  std::unique_ptr<zip_t, decltype(&zip_discard)> zip_{nullptr, zip_discard};
};

}  // namespace

FileTree zip_tree(std::string bytes) {
  check_file_count(bytes);
  const auto archive = std::make_shared<const ZipArchive>(std::move(bytes));
  FileTree tree;
  for (zip_int64_t index = 0; index < archive->count(); ++index) {
    const zip_stat_t stat = archive->stat(index);
    std::string name = stat.name;
    std::ranges::replace(name, '\\', '/');  // Some Windows tools write these.
    if (name.ends_with('/') || name.starts_with("__MACOSX/")) continue;
    tree[name] = {stat.size,
                  [archive, index, size = stat.size] { return archive->read(index, size); }};
  }
  return tree;
}

}  // namespace tiptoe::structures
