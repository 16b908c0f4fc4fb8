#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "common/result.hpp"

struct libdeflate_compressor;  // NOLINT(readability-identifier-naming): the library's name.

// A recording is a preamble and then parts. Numbers are four bytes, lowest first.
//
//   preamble   "TIPTOE\x1a\n", the format's version
//   part       its kind (one byte), packed size, unpacked size, the CRC-32 of the packed bytes, the
//              CRC-32 of these 13 bytes, then the packed bytes, which are one zlib stream
namespace tiptoe::replay {

inline constexpr std::uint32_t format_version = 1;
inline constexpr std::size_t preamble_bytes = 12;
inline constexpr std::size_t max_recording_bytes = 256 << 20;  ///< Packed, and unpacked too.

/// A reader skips a kind that it does not know.
enum class PartKind : char {
  header = 'H',   ///< JSON: the game, its settings and the round's set-up.
  start = 'S',    ///< The StartGame packet.
  details = 'D',  ///< Extension packets that follow it, and that a reader can do without.
  map = 'M',      ///< JSON: the map.
  chunks = 'C',   ///< The map again, as Chunk packets.
  ticks = 'T',    ///< A TickBlock.
  ending = 'E',   ///< An Ending.
};

void append_word(std::string& bytes, std::size_t word);
std::uint32_t word_at(std::string_view bytes, std::size_t offset);

std::string preamble();
bool looks_like_recording(std::string_view bytes);
/// Fails for bytes that do not start as a recording does.
Result<std::uint32_t> version_of(std::string_view bytes);

/// Packs parts. It holds the compressor's working memory, so one serves many recordings.
class PartPacker {
 public:
  PartPacker();

  void append(std::string& file, PartKind kind, std::string_view content);

 private:
  std::unique_ptr<libdeflate_compressor, void (*)(libdeflate_compressor*)> compressor_;
};

struct Part {
  PartKind kind = PartKind::header;
  std::string content;
};

struct UnpackedParts {
  std::vector<Part> parts;
  /// Set when reading stopped at a part that was changed, as opposed to cut short.
  std::string damage;
};

/// Every part up to the first that is not whole. A newer version is refused.
Result<UnpackedParts> unpack_parts(std::string_view file);

}  // namespace tiptoe::replay
