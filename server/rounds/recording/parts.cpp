#include "server/rounds/recording/parts.hpp"

#include <fmt/format.h>
#include <libdeflate.h>

#include <cassert>
#include <new>

namespace tiptoe::replay {
namespace {

constexpr std::string_view signature = "TIPTOE\x1a\n";
constexpr std::size_t part_head_bytes = 17;
constexpr std::size_t checked_head_bytes = 13;
constexpr std::size_t max_parts = 1'000'000;
constexpr std::size_t best_zlib_ratio = 1032;

// On ticks, libdeflate's fastest level packs as tightly as zlib's third, in a third of the time.
constexpr int packing_level = 1;

std::uint32_t crc_of(std::string_view bytes) {
  return libdeflate_crc32(0, bytes.data(), bytes.size());
}

bool inflate_into(std::string& content, std::size_t size, std::string_view packed) {
  if (size > packed.size() * best_zlib_ratio) return false;
  content.resize(size);
  const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)> unpacker(
      libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
  if (!unpacker) throw std::bad_alloc();
  return libdeflate_zlib_decompress(unpacker.get(), packed.data(), packed.size(), content.data(),
                                    size, nullptr) == LIBDEFLATE_SUCCESS;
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

PartPacker::PartPacker()
    : compressor_(libdeflate_alloc_compressor(packing_level), libdeflate_free_compressor) {
  if (!compressor_) throw std::bad_alloc();
}

void PartPacker::append(std::string& file, PartKind kind, std::string_view content) {
  std::string packed(libdeflate_zlib_compress_bound(compressor_.get(), content.size()), '\0');
  packed.resize(libdeflate_zlib_compress(compressor_.get(), content.data(), content.size(),
                                         packed.data(), packed.size()));
  assert(!packed.empty());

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
