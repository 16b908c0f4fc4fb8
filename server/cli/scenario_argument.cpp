#include "server/cli/scenario_argument.hpp"

#include <fmt/format.h>

#include <iostream>

#include "server/cli/game_argument.hpp"

namespace tiptoe::cli {
namespace {

Result<config::Document> read_standard_input() {
  const std::string name = "(standard input)";
  std::string bytes;
  for (std::array<char, 16384> buffer{}; std::cin;) {
    std::cin.read(buffer.data(), buffer.size());
    bytes.append(buffer.data(), std::cin.gcount());
    if (bytes.size() > config::Document::max_bytes)
      return fail(
          fmt::format("{}: is over the limit of {} bytes", name, config::Document::max_bytes));
  }
  return config::Document::parse(bytes, name, std::filesystem::path());
}

}  // namespace

Parameter seed_parameter() {
  return {.name = "--seed",
          .help = "Play a scenario on this seed, in place of its own",
          .kind = Parameter::Kind::integer,
          .placeholder = "N",
          .max = INT64_MAX};
}

Result<scenario::Scenario> load_named_scenario(const std::string& file,
                                               const Arguments& arguments) {
  const auto config_folder = config_folder_of(arguments);
  if (!config_folder) return tl::unexpected(config_folder.error());
  const auto document = file == "-" ? read_standard_input() : config::Document::load(file);
  if (!document) return tl::unexpected(document.error());
  Result<scenario::Scenario> loaded = scenario::read_scenario(*document, *config_folder);
  if (!loaded) return loaded;
  print_warnings(loaded->warnings);
  if (const auto seed = arguments.integer("--seed")) {
    loaded->script.setup.seed = *seed;
  } else if (loaded->seed_count > 1) {
    print_warnings(
        {fmt::format("this plays seed 1 alone; `tiptoe test` plays all {}", loaded->seed_count)});
  }
  return loaded;
}

}  // namespace tiptoe::cli
