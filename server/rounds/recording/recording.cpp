#include "server/rounds/recording/recording.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "config/files/files.hpp"
#include "server/rounds/recording/events.hpp"
#include "server/rounds/recording/input_coder.hpp"
#include "server/rounds/recording/parts.hpp"
#include "server/rounds/recording/stored_files.hpp"

namespace tiptoe::replay {
namespace {

// Eight busy players make about 2 MB in an hour. Unpacked, inputs take up to 56 times as much.
constexpr std::size_t max_input_bytes = 16 << 20;

template <class Content>
std::optional<Content> decode_part(std::string_view bytes) {
  protocol::Reader reader(bytes);
  Content content;
  reader.get(content);
  if (reader.failed() || !reader.at_end()) return std::nullopt;
  return content;
}

bool add_tick_block(Recording& recording, std::string_view bytes) {
  std::optional<TickBlock> block = decode_part<TickBlock>(bytes);
  const auto ticks_before = static_cast<std::uint32_t>(recording.ticks);
  const auto has_a_seat = [&](const SeatName& name) {
    return name.seat < static_cast<std::uint32_t>(recording.header.seats);
  };
  if (!block || recording.ending || block->first_tick != ticks_before + 1 ||
      block->ticks > scenario::Script::max_ticks - ticks_before ||
      block->checksums.size() != block->ticks * TickBlock::checksum_bytes ||
      !std::ranges::all_of(block->names, has_a_seat)) {
    return false;
  }
  recording.ticks += static_cast<int>(block->ticks);
  recording.blocks.push_back(std::move(*block));
  return true;
}

bool add_ending(Recording& recording, std::string_view bytes) {
  const std::optional<Ending> ending = decode_part<Ending>(bytes);
  if (!ending || ending->ticks != static_cast<std::uint32_t>(recording.ticks) ||
      static_cast<Outcome>(ending->outcome) > Outcome::lost) {
    return false;
  }
  recording.ending = ending;
  return true;
}

bool add_part(Recording& recording, Part& part) {
  if (part.kind == PartKind::ticks) return add_tick_block(recording, part.content);
  if (part.kind == PartKind::ending) return add_ending(recording, part.content);
  if (part.kind == PartKind::start) recording.start = std::move(part.content);
  if (part.kind == PartKind::map) recording.map_json = std::move(part.content);
  if (part.kind == PartKind::chunks) recording.chunks = std::move(part.content);
  return true;
}

}  // namespace

Result<Recording> parse_recording(std::string_view bytes) {
  Result<UnpackedParts> unpacked = unpack_parts(bytes);
  if (!unpacked) return tl::unexpected(unpacked.error());
  const auto header_part = std::ranges::find(unpacked->parts, PartKind::header, &Part::kind);
  if (header_part == unpacked->parts.end()) {
    return fail(unpacked->damage.empty() ? "it is cut short before the end of its header"
                                         : unpacked->damage);
  }
  Result<Header> header = parse_header(header_part->content);
  if (!header) return tl::unexpected(header.error());

  Recording recording{.header = std::move(*header),
                      .header_json = std::move(header_part->content),
                      .damage = std::move(unpacked->damage)};
  for (Part& part : unpacked->parts) {
    if (add_part(recording, part)) continue;
    recording.damage = fmt::format("the part after tick {} does not follow on", recording.ticks);
    break;
  }
  return recording;
}

Result<Recording> load_recording(const std::filesystem::path& file, StoredMap stored_map) {
  const Result<std::string> bytes = config::read_file(file, max_recording_bytes);
  if (!bytes) return tl::unexpected(bytes.error());
  Result<Recording> recording = parse_recording(*bytes);
  if (recording && recording->map_json.empty() && stored_map == StoredMap::read) {
    if (const auto whole = with_stored_map(*bytes, file.parent_path())) {
      recording = parse_recording(*whole);
    }
  }
  if (!recording) return fail(file.string() + ": " + recording.error().message);
  return recording;
}

bool is_recording_file(const std::filesystem::path& file) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(file, ignored) && looks_like_recording(preamble_of(file));
}

Result<scenario::Script> script_of(const Recording& recording) {
  if (recording.map_json.empty()) {
    if (!recording.damage.empty()) return fail(recording.damage);
    return fail("it has no map: it is cut short, or was copied out of a data folder by itself");
  }
  Result<scenario::Script> script = restore_setup(recording.header_json, recording.map_json);
  if (!script) return script;

  if (script->game.script) {
    const Result<std::vector<RecordedEvent>> events = events_of(recording);
    if (!events) return tl::unexpected(events.error());
    const auto overspent = std::ranges::find(*events, "script_budget", &RecordedEvent::cause);
    script->setup.overspent_on_tick = overspent == events->end() ? 0 : overspent->tick;
  }

  InputCoder coder(recording.header.seats);
  std::size_t input_bytes = 0;
  for (const TickBlock& block : recording.blocks) {
    input_bytes += block.inputs.size();
    if (input_bytes > max_input_bytes) {
      return fail(fmt::format("its inputs pass the limit of {} MB", max_input_bytes >> 20));
    }
    protocol::Reader reader(block.inputs);
    for (std::uint32_t tick = 0; tick < block.ticks; ++tick) {
      if (!coder.read(reader)) {
        return fail(fmt::format("the inputs of tick {} are malformed", script->ticks + 1));
      }
      script->add_tick(coder.inputs());
    }
  }
  return script;
}

}  // namespace tiptoe::replay
