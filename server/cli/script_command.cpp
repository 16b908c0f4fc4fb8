#include <iostream>

#include "config/init.hpp"
#include "minigames/script/api.hpp"
#include "server/cli/command.hpp"

namespace tiptoe::cli {
namespace {

Result<Exit> run_script_new(const Arguments& arguments) {
  const std::string folder = arguments.text("--config").value_or(".");
  const std::string name = *arguments.text("NAME");
  const Result<config::InitReport> report = config::start_scripted_game(folder, name);
  if (!report) return tl::unexpected(report.error());
  for (const auto& file : report->written) std::cout << "wrote " << file.string() << '\n';
  std::cout << "Run: tiptoe serve --config " << folder
            << "\nThen open its address with /?game=" << name << '\n';
  return Exit::success;
}

Result<Exit> run_script_api(const Arguments& arguments) {
  std::cout << (arguments.has("--annotations") ? script::api_annotations()
                                               : script::api_reference());
  return Exit::success;
}

const Registration script_new_registration([] {
  return Command{.name = "script new",
                 .summary = "Start a scripted game from a template",
                 .parameters = {{.name = "NAME", .help = "The game's name", .required = true},
                                {.name = "--config",
                                 .help = "The config folder to write into (this one)",
                                 .placeholder = "DIR"}},
                 .examples = {"tiptoe script new chase --config my-config"},
                 .run = run_script_new};
});

const Registration script_api_registration([] {
  return Command{.name = "script api",
                 .summary = "List all that a script can use, as Markdown",
                 .parameters = {{.name = "--annotations",
                                 .help = "As type annotations for an editor",
                                 .kind = Parameter::Kind::flag}},
                 .examples = {"tiptoe script api | grep timer",
                              "tiptoe script api --annotations > my-config/schemas/tiptoe.lua"},
                 .run = run_script_api};
});

}  // namespace
}  // namespace tiptoe::cli
