#include "server/rounds/recording/header.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "config/game/load_game.hpp"
#include "config/game/script_reader.hpp"
#include "config/json/wording.hpp"
#include "config/settings/settings.hpp"
#include "server/rounds/packets/game_packets.hpp"
#include "server/rounds/scenario/json_text.hpp"
#include "server/rounds/scenario/read_setup.hpp"
#include "server/rounds/scenario/scenario_writer.hpp"

namespace tiptoe::replay {
namespace {

constexpr std::int64_t latest_unix_ms = 253'402'300'799'999;  // The end of the year 9999.

Header read_header(const config::Field& root) {
  const auto text = [&](std::string_view key) { return root.required(key).text().value_or(""); };
  const auto count = [&](std::string_view key, int min, int max) {
    return static_cast<int>(root.required(key).integer(min, max).value_or(min));
  };
  if (!root.is(config::JsonKind::object)) root.reject_expecting("an object");
  const auto written_in = static_cast<std::uint32_t>(count("protocol", 1, INT32_MAX));
  if (!protocol::is_spoken(written_in)) root["protocol"].reject("it is from a newer Tiptoe");
  root.required("settings");
  return {.id = text("id"),
          .game = text("game"),
          .title = text("title"),
          .type = text("type"),
          .program_version = text("program_version"),
          .protocol = written_in,
          .started_unix_ms = root["started_unix_ms"].integer(0, latest_unix_ms).value_or(0),
          .map_hash = text("map_hash"),
          .rules_hash = text("rules_hash"),
          .seed = root.required("seed").seed().value_or(0),
          .tick_rate = count("tick_rate", 1, scenario::Script::max_tick_rate),
          .seats = count("seats", 0, RoundSetup::max_seats)};
}

}  // namespace

std::string header_json(const scenario::Script& script, std::string_view id,
                        std::int64_t started_unix_ms) {
  using config::quote;
  std::vector<std::string> starts;
  starts.reserve(script.setup.player_starts.size());
  for (const std::optional<Vec3>& start : script.setup.player_starts) {
    starts.push_back(start ? scenario::exact_text(*start) : "null");
  }
  const config::Game& game = script.game;
  // The oldest that holds the game, so that every reader that could show it does.
  const std::uint32_t written_in = rounds::extensions_needed_by(game).any()
                                       ? protocol::first_version_with_extensions
                                       : protocol::oldest_version;
  return fmt::format(
      R"({{"id":{},"game":{},"title":{},"type":{},"program_version":"{}","protocol":{},)"
      R"("started_unix_ms":{},"map_hash":"{}","rules_hash":"{}","seats":{},"player_starts":[{}],)"
      R"({}"settings":{}{}}})",
      quote(id), quote(game.name), quote(game.title), quote(game.type->name), TIPTOE_VERSION,
      written_in, started_unix_ms, game.map_hash, game.rules_hash, script.setup.seats,
      fmt::join(starts, ","), scenario::setup_members(script),
      config::settings_to_json(without_unused_additions(game.settings)),
      game.script ? config::script_members(game.script->source) : "");
}

Result<Header> parse_header(std::string_view json) {
  const auto document = config::Document::parse(json, "its header");
  if (!document) return tl::unexpected(document.error());
  config::Diagnostics diagnostics;
  Header header = read_header({*document, diagnostics});
  if (!diagnostics.ok()) return diagnostics.failure();
  return header;
}

Result<scenario::Script> restore_setup(std::string_view json, std::string_view map_json) {
  const auto document = config::Document::parse(json, "its header");
  if (!document) return tl::unexpected(document.error());
  config::Diagnostics diagnostics;
  const config::Field root(*document, diagnostics);
  const Header header = read_header(root);
  const auto program =
      root["script"] ? config::read_script(root["script"], root["models"]) : nullptr;
  if (!diagnostics.ok()) return diagnostics.failure();
  auto game =
      config::restore_game(header.game, header.type, root["settings"].source(), map_json, program);
  if (!game) return tl::unexpected(game.error());

  scenario::Script script{.game = std::move(*game), .setup = {.seats = header.seats}};
  script.game.title = header.title;
  for (const config::Field& start : root["player_starts"].items(header.seats)) {
    script.setup.player_starts.push_back(start.is(config::JsonKind::null) ? std::nullopt
                                                                          : start.point());
  }
  scenario::read_setup(root, script);
  if (!diagnostics.ok()) return diagnostics.failure();
  return script;
}

}  // namespace tiptoe::replay
