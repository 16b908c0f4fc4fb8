#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <vector>

#include "common/result.hpp"
#include "server/rounds/scenario/expectation.hpp"
#include "server/rounds/scenario/script.hpp"

namespace tiptoe::scenario {

/// A scenario file, loaded and checked.
struct Scenario {
  Script script{};
  std::vector<Expectation> expectations{};
  std::vector<std::string> warnings{};
};

Result<Scenario> load_scenario(const std::filesystem::path& file);

/// `file` names the text in messages, and paths in the text are relative to its folder.
Result<Scenario> parse_scenario(std::string_view text,
                                const std::filesystem::path& file = "scenario.json");

struct Verdict {
  RoundState last{};
  std::vector<std::string> failures{};  ///< One line for each expectation that failed.
};

/// Plays the scenario to its end, and shows `watch` the state after each tick.
Verdict run_scenario(const Scenario& scenario,
                     const std::function<void(const RoundState&)>& watch = {});

}  // namespace tiptoe::scenario
