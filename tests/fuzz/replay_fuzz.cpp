// Recordings. Checksums would stop nearly every changed file at the door, so an input that is not a
// whole recording is taken as unpacked parts, and is packed first.

#include "config/game/load_game.hpp"
#include "server/rounds/recording/events.hpp"
#include "server/rounds/recording/parts.hpp"
#include "server/rounds/recording/record_script.hpp"
#include "server/rounds/recording/verify.hpp"
#include "target.hpp"

namespace tiptoe::fuzz {
namespace {

using namespace replay;

constexpr std::string_view part_mark = "<part>";  // Followed by its kind.

std::string short_recording(std::string_view type) {
  constexpr std::string_view map = R"({"bounds": {"min": [0, -1, 0], "max": [15, 14, 15]},
      "fills": [{"from": [0, -1, 0], "to": [15, -1, 15], "block": "creaky_planks"}],
      "spawn": [4, 0, 4], "objectives": [[12, 0, 12]], "guards": [{"position": [11, 0, 4]}]})";
  scenario::Script script{.game = config::restore_game("seed", type, "{}", map).value(),
                          .setup = {.seed = 7, .seats = 2}};
  for (int tick = 0; tick < 12; ++tick) {
    const std::array inputs{SeatInput::playing({.move_x = tick / 12.0, .sprint = true}),
                            tick > 5 ? SeatInput::playing({.jump = true}) : SeatInput{}};
    script.add_tick(inputs);
  }
  return recording_of(script, {"Mouse", "Shrew"});
}

std::string packed(std::string_view parts) {
  static PartPacker packer;
  std::string file = preamble();
  while (!parts.empty()) {
    const std::string_view part = parts.substr(0, parts.find(part_mark));
    if (!part.empty()) packer.append(file, static_cast<PartKind>(part[0]), part.substr(1));
    parts.remove_prefix(std::min(parts.size(), part.size() + part_mark.size()));
  }
  return file;
}

}  // namespace

std::vector<std::string> seeds() {
  std::vector<std::string> inputs;
  for (const GameType& type : game_types()) {
    const std::string file = short_recording(type.name);
    const UnpackedParts unpacked = unpack_parts(file).value();
    std::string parts;
    for (const Part& part : unpacked.parts) {
      parts.append(part_mark).append(1, static_cast<char>(part.kind)).append(part.content);
    }
    inputs.insert(inputs.end(), {file, parts});
  }
  return inputs;
}

void run(std::string_view input) {
  const Result<Recording> recording =
      parse_recording(looks_like_recording(input) ? std::string(input) : packed(input));
  if (!recording) return;
  const auto events = events_of(*recording);
  require(events || !events.error().message.empty());
  const auto verdict = verify(*recording);
  require(verdict || !verdict.error().message.empty());
}

}  // namespace tiptoe::fuzz
