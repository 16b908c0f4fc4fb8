// The search for misspelt calls, and whatever Lua a script may hold, in its sandbox.

#include "config/game/load_game.hpp"
#include "minigames/script/spelling.hpp"
#include "target.hpp"

namespace tiptoe::fuzz {

std::vector<std::string> seeds() {
  std::vector<std::string> scripts{
      R"(--[==[ a ]==] return { tick = function(r) print(pcall(string.format, "%s\"", {})) end })"};
  for (const char* name : {"tag", "crumble", "parkour", "hide_and_seek"})
    scripts.push_back(config::load_game(name).value().script->source.text);
  return scripts;
}

void run(std::string_view input) {
  script::find_unknown_calls(input);
  const auto program = script::Program::compile({"a.lua", std::string(input)});
  if (!program) return;
  static const auto map = config::load_game("tag").value().map;
  const GameType& type = (*program)->type;
  const auto rules = type.make_rules(type.default_settings(), map);
  const auto round = rules->start({.seats = 2});
  const std::vector<SeatInput> seats{SeatInput::playing({0, -1}), SeatInput::playing({})};
  for (int tick = 0; tick < 70; ++tick) round->tick(seats);
  require(round->state().fault.empty() || round->state().fault.starts_with("a.lua:"));
}

}  // namespace tiptoe::fuzz
