#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "common/result.hpp"
#include "config/files/sources.hpp"
#include "server/rounds/scenario/expectation.hpp"
#include "server/rounds/scenario/script.hpp"

namespace tiptoe::scenario {

/// A scenario file, loaded and checked.
struct Scenario {
  Script script{};
  std::vector<Expectation> expectations{};
  std::vector<std::string> warnings{};
  int seed_count = 1;  ///< It must pass on this many, from the script's own up.
  bool states_seed = false;
};

/// Names of games and maps are looked up in `config_folder` before the shipped ones.
Result<Scenario> read_scenario(const config::Document& document,
                               const config::Folder& config_folder);
Result<Scenario> load_scenario(const std::filesystem::path& file,
                               const config::Folder& config_folder = std::nullopt);

/// `file` names the text in messages, and paths in the text are relative to its folder.
Result<Scenario> parse_scenario(std::string_view text,
                                const std::filesystem::path& file = "scenario.json",
                                const config::Folder& config_folder = std::nullopt);

struct Verdict {
  RoundState last{};
  std::vector<std::string> failures{};  ///< One line for each expectation that failed.
  std::vector<std::string> warnings{};
};

/// Plays the scenario to its end, and shows `watch` the state after each tick.
Verdict run_scenario(const Scenario& scenario,
                     const std::function<void(const RoundState&)>& watch = {});

}  // namespace tiptoe::scenario
