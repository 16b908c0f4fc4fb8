#include "server/rounds/recording/renaming.hpp"

#include <algorithm>

#include "server/rounds/recording/header.hpp"
#include "server/rounds/recording/tick_block.hpp"

namespace tiptoe::replay {
namespace {

/// 0 if it does not say.
std::int64_t start_of(const std::vector<Part>& parts) {
  const auto header = std::ranges::find(parts, PartKind::header, &Part::kind);
  if (header == parts.end()) return 0;
  return parse_header(header->content).value_or(Header{}).started_unix_ms;
}

/// Takes the first part off `rest`, as it is packed. It must be whole.
std::string_view take_packed_part(std::string_view& rest) {
  constexpr std::size_t head_bytes = 17;
  const std::string_view part = rest.substr(0, head_bytes + word_at(rest, 1));
  rest.remove_prefix(part.size());
  return part;
}

}  // namespace

std::optional<std::string> renamed_block(std::string_view block, const Renamer& rename) {
  TickBlock ticks;
  protocol::Reader reader(block);
  reader.get(ticks);
  bool changed = false;
  for (SeatName& named : ticks.names) changed |= rename(named.name);
  if (!changed) return std::nullopt;
  std::string bytes;
  protocol::Writer(bytes).put(ticks);
  return bytes;
}

Result<std::optional<std::string>> renamed_recording(std::string_view file, PartPacker& packer,
                                                     const RenamerFor& renamer_for) {
  const Result<UnpackedParts> unpacked = unpack_parts(file);
  if (!unpacked) return tl::unexpected(unpacked.error());
  const Renamer rename = renamer_for(start_of(unpacked->parts));
  if (!rename) return std::nullopt;

  std::string renamed(file.substr(0, preamble_bytes));
  std::string_view rest = file.substr(preamble_bytes);
  for (const Part& part : unpacked->parts) {
    const std::string_view packed = take_packed_part(rest);
    const auto block =
        part.kind == PartKind::ticks ? renamed_block(part.content, rename) : std::nullopt;
    if (block) {
      packer.append(renamed, part.kind, *block);
    } else {
      renamed += packed;
    }
  }
  return renamed == file ? std::nullopt : std::optional(std::move(renamed));
}

}  // namespace tiptoe::replay
