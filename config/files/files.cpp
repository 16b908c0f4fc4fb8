#include "config/files/files.hpp"

#include <fmt/format.h>
#include <openssl/sha.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <cstdio>
#include <memory>

namespace tiptoe::config {
namespace {

struct CloseFile {
  void operator()(std::FILE* file) const { std::fclose(file); }
};
using OpenFile = std::unique_ptr<std::FILE, CloseFile>;

tl::unexpected<Error> file_failure(const std::filesystem::path& path, std::string_view action) {
  const std::string cause = std::generic_category().message(errno);
  return fail(fmt::format("{}: cannot {}: {}", path.string(), action, cause));
}

bool write_durably(std::FILE* file, std::string_view bytes) {
  const bool written = bytes.empty() || std::fwrite(bytes.data(), bytes.size(), 1, file) == 1;
  return written && std::fflush(file) == 0 && ::fsync(::fileno(file)) == 0;
}

bool copy_permissions(const std::filesystem::path& from, std::FILE* to) {
  struct stat status{};
  return ::stat(from.c_str(), &status) != 0 || ::fchmod(::fileno(to), status.st_mode & 0777) == 0;
}

}  // namespace

Result<std::string> read_file(const std::filesystem::path& path, std::size_t max_bytes) try {
  const auto too_large = [&] {
    return fail(fmt::format("{}: is over the limit of {} bytes", path.string(), max_bytes));
  };
  const OpenFile file(std::fopen(path.c_str(), "rbe"));
  if (!file) return file_failure(path, "read it");
  std::error_code has_no_size;
  const std::uintmax_t size = std::filesystem::file_size(path, has_no_size);
  if (!has_no_size && size > max_bytes) return too_large();

  std::string bytes;
  std::array<char, 16384> buffer{};
  while (std::feof(file.get()) == 0) {
    const std::size_t count = std::fread(buffer.data(), 1, buffer.size(), file.get());
    if (std::ferror(file.get()) != 0) return file_failure(path, "read it");
    if (count > max_bytes - bytes.size()) return too_large();
    bytes.append(buffer.data(), count);
  }
  return bytes;
} catch (const std::bad_alloc&) {
  return fail(path.string() + ": ran out of memory while reading it");
}

Result<void> write_file_atomically(const std::filesystem::path& path, std::string_view bytes) {
  static std::atomic<unsigned> drafts_made;
  std::error_code unresolved;
  std::filesystem::path target = std::filesystem::weakly_canonical(path, unresolved);
  if (unresolved) target = path;
  if (std::filesystem::is_other(std::filesystem::status(target, unresolved))) {
    return fail(fmt::format("{}: cannot write it: it is not a regular file", path.string()));
  }
  const auto draft =
      target.parent_path() / fmt::format(".tiptoe-{}-{}.tmp", ::getpid(), drafts_made++);

  ::unlink(draft.c_str());  // A crash of an earlier process with this id may have left one.
  const OpenFile file(std::fopen(draft.c_str(), "wbxe"));
  if (!file) return file_failure(path, "write it");
  if (copy_permissions(target, file.get()) && write_durably(file.get(), bytes) &&
      std::rename(draft.c_str(), target.c_str()) == 0) {
    return {};
  }
  auto failure = file_failure(path, "write it");
  ::unlink(draft.c_str());
  return failure;
}

std::string sha256_hex(std::string_view bytes) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size(), digest.data());
  std::string hex;
  for (const unsigned char byte : digest) hex += fmt::format("{:02x}", byte);
  return hex;
}

}  // namespace tiptoe::config
