#include "server/replay/parts.hpp"

#include <fmt/core.h>

#define ZLIB_CONST
#include <zlib.h>

#include <cassert>
#include <new>

namespace tiptoe::replay {
namespace {

constexpr std::string_view signature = "TIPTOE\x1a\n";
constexpr std::size_t part_head_bytes = 17;
constexpr std::size_t checked_head_bytes = 13;
constexpr std::size_t max_parts = 1'000'000;
constexpr std::size_t best_zlib_ratio = 1032;

// Most parts are a few KB, and zlib clears its tables for each, so smaller tables are faster.
// Level 6 makes ticks 4% smaller, and takes a third longer.
constexpr int zlib_level = 3;
constexpr int zlib_window_bits = 13;
constexpr int zlib_memory_level = 6;

const Bytef* zlib_bytes(std::string_view bytes) {
  return reinterpret_cast<const Bytef*>(bytes.data());
}

std::uint32_t crc_of(std::string_view bytes) { return crc32_z(0, zlib_bytes(bytes), bytes.size()); }

bool inflate_into(std::string& content, std::size_t size, std::string_view packed) {
  if (size > packed.size() * best_zlib_ratio) return false;
  content.resize(size);
  uLongf written = size;
  return uncompress(reinterpret_cast<Bytef*>(content.data()), &written, zlib_bytes(packed),
                    packed.size()) == Z_OK &&
         written == size;
}

}  // namespace

void append_word(std::string& bytes, std::size_t word) {
  for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift);
}

std::uint32_t word_at(std::string_view bytes, std::size_t offset) {
  std::uint32_t word = 0;
  for (std::size_t index = 4; index-- > 0;) {
    word = word << 8 | static_cast<std::uint8_t>(bytes[offset + index]);
  }
  return word;
}

std::string preamble() {
  std::string bytes(signature);
  append_word(bytes, format_version);
  return bytes;
}

bool looks_like_recording(std::string_view bytes) { return bytes.starts_with(signature); }

Result<std::uint32_t> version_of(std::string_view bytes) {
  if (bytes.empty()) return fail("it is empty");
  if (!looks_like_recording(bytes) && !signature.starts_with(bytes)) {
    return fail("it is not a Tiptoe recording");
  }
  if (bytes.size() < preamble_bytes) return fail("it is cut short before its first part");
  return word_at(bytes, signature.size());
}

struct PartPacker::Stream : z_stream {};

PartPacker::PartPacker() : stream_(std::make_unique<Stream>()) {
  if (deflateInit2(stream_.get(), zlib_level, Z_DEFLATED, zlib_window_bits, zlib_memory_level,
                   Z_DEFAULT_STRATEGY) != Z_OK) {
    throw std::bad_alloc();
  }
}

PartPacker::~PartPacker() { deflateEnd(stream_.get()); }

void PartPacker::append(std::string& file, PartKind kind, std::string_view content) {
  deflateReset(stream_.get());
  std::string packed(deflateBound(stream_.get(), content.size()), '\0');
  stream_->next_in = zlib_bytes(content);
  stream_->avail_in = static_cast<uInt>(content.size());
  stream_->next_out = reinterpret_cast<Bytef*>(packed.data());
  stream_->avail_out = static_cast<uInt>(packed.size());
  [[maybe_unused]] const int status = deflate(stream_.get(), Z_FINISH);
  assert(status == Z_STREAM_END);
  packed.resize(stream_->total_out);

  std::string head(1, static_cast<char>(kind));
  append_word(head, packed.size());
  append_word(head, content.size());
  append_word(head, crc_of(packed));
  append_word(head, crc_of(head));
  file.append(head).append(packed);
}

Result<UnpackedParts> unpack_parts(std::string_view file) {
  const Result<std::uint32_t> version = version_of(file);
  if (!version) return tl::unexpected(version.error());
  if (*version == 0) return fail("it is damaged: there is no version 0");
  if (*version > format_version) {
    return fail(fmt::format("it is a version {} recording, from a newer Tiptoe; this one reads {}",
                            *version, format_version));
  }

  UnpackedParts unpacked;
  std::size_t total_bytes = 0;
  for (std::string_view rest = file.substr(preamble_bytes); rest.size() >= part_head_bytes;) {
    const bool head_is_sound =
        crc_of(rest.substr(0, checked_head_bytes)) == word_at(rest, checked_head_bytes);
    const std::string_view packed = rest.substr(part_head_bytes, word_at(rest, 1));
    if (head_is_sound && packed.size() < word_at(rest, 1)) break;

    const std::size_t size = word_at(rest, 5);
    total_bytes += size;
    if (head_is_sound &&
        (total_bytes > max_recording_bytes || unpacked.parts.size() == max_parts)) {
      return fail(fmt::format("it unpacks to more than the limit of {} MB or {} parts",
                              max_recording_bytes >> 20, max_parts));
    }
    Part part{static_cast<PartKind>(rest.front()), {}};
    if (!head_is_sound || crc_of(packed) != word_at(rest, 9) ||
        !inflate_into(part.content, size, packed)) {
      // After a power cut, a file can end in zeros where its last bytes never reached the disk.
      if (rest.ends_with(std::string(part_head_bytes, '\0'))) break;
      unpacked.damage = fmt::format("the part at byte {} is damaged", file.size() - rest.size());
      break;
    }
    unpacked.parts.push_back(std::move(part));
    rest.remove_prefix(part_head_bytes + packed.size());
  }
  return unpacked;
}

}  // namespace tiptoe::replay
