#include <iostream>

#include "server/cli/command.hpp"
#include "server/tools/load/swarm.hpp"
#include "server/tools/progress.hpp"

namespace tiptoe::cli {
namespace {

Result<load::LoadReport> load_with_progress(const Arguments& arguments) {
  const auto server = load::ServerUrl::parse(arguments.text("URL").value_or(""));
  if (!server) return tl::unexpected(server.error());
  ProgressBar bar("playing");
  return load::run_load(
      {.server = *server,
       .players = static_cast<int>(arguments.integer("--players").value_or(4)),
       .seconds = static_cast<int>(arguments.integer("--seconds").value_or(10)),
       .game = arguments.text("--game").value_or(""),
       .still_percent = static_cast<int>(arguments.integer("--still").value_or(0)),
       .stay = arguments.has("--stay"),
       .progress = [&](double share) { bar.show(share); }});
}

Result<Exit> run_load_command(const Arguments& arguments) {
  return load_with_progress(arguments).map([&](const load::LoadReport& report) {
    std::cout << (arguments.has("--json") ? report.json() : report.text());
    return report.joined == report.players && report.dropped == 0 ? Exit::success
                                                                  : Exit::answer_is_no;
  });
}

Command describe_load() {
  using Kind = Parameter::Kind;
  return {"load",
          "Play bots against a server of yours, four to a room, and report how it held up.",
          {{"URL", "The address that the server printed.", Kind::text, "", true},
           {"--players", "How many bots (4).", Kind::integer, "N", false, 1, 20'000},
           {"--seconds", "How long to measure, once all have joined (10).", Kind::integer, "S",
            false, 1, 3600},
           {"--game", "The game to play (the server's default).", Kind::text, "NAME"},
           {"--still", "How many in a hundred stand still (0).", Kind::integer, "PERCENT", false, 0,
            100},
           {"--stay", "Ask for no rematch, and measure once all are on their results.", Kind::flag},
           {"--json", "Print the report as JSON.", Kind::flag}},
          {"tiptoe load http://127.0.0.1:8080/ --players 400 --seconds 30 --json"},
          run_load_command};
}

const Registration load_registration(describe_load);

}  // namespace
}  // namespace tiptoe::cli
