// The search for misspelt calls, and whatever Lua a script may hold, in its sandbox. The first byte
// says on which shipped game's map it plays, so that it finds the regions and blocks that it names.

#include "../kit/wanderers.hpp"
#include "config/game/load_game.hpp"
#include "minigames/script/spelling.hpp"
#include "target.hpp"

namespace tiptoe::fuzz {
namespace {

constexpr int players = 3;

const std::vector<config::Game>& hosts() {
  static const auto games = [] {
    std::vector<config::Game> loaded;
    for (const char* name : {"tag", "crumble", "parkour", "hide_and_seek", "story_6"})
      loaded.push_back(config::load_game(name).value());
    return loaded;
  }();
  return games;
}

}  // namespace

std::vector<std::string> seeds() {
  std::vector<std::string> scripts;
  for (const config::Game& host : hosts()) {
    scripts.push_back(
        static_cast<char>(scripts.size()) +
        (host.script ? host.script->source.text : R"(--[==[ a ]==] return { base = "azrael_sneak",
               tick = function(r) print(pcall(string.format, "%s\"", {})) end })"));
  }
  return scripts;
}

void run(std::string_view input) {
  if (input.empty()) return;
  const config::Game& host = hosts()[static_cast<std::uint8_t>(input.front()) % hosts().size()];
  const std::string text(input.substr(1));
  script::find_unknown_calls(text);
  const auto program = script::Program::compile(
      {"a.lua", text, host.script ? host.script->source.models : Models{}});
  if (!program) return;
  const GameType& type = (*program)->type;
  const auto rules = type.make_rules(type.default_settings(), host.map);
  if (!rules->problems().empty()) return;
  // Slow ticks, so that a short run gets past the time to hide.
  const auto round = rules->start({.tick_rate = 2, .seats = players});
  test::Wanderers wanderers(text.size(), players, players);
  for (int tick = 0; tick < 70; ++tick) round->tick(wanderers.next());
  require(round->state().fault.empty() || round->state().fault.starts_with("a.lua:"));
}

}  // namespace tiptoe::fuzz
