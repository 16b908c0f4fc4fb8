#pragma once

#include <string>

#include "server/rounds/solver/contest.hpp"
#include "server/rounds/solver/solve.hpp"

namespace tiptoe::solver {

/// `replay` is where the best win was saved, or empty. `misses` are of thresholds.
std::string report_json(const config::Game& game, const Report& report, const std::string& replay,
                        const std::vector<std::string>& misses);
std::string report_text(const config::Game& game, const Report& report, const std::string& replay,
                        const std::vector<std::string>& misses);

std::string contest_json(const config::Game& game, const Contest& contest,
                         const std::vector<std::string>& misses);
std::string contest_text(const Contest& contest, const std::vector<std::string>& misses);

}  // namespace tiptoe::solver
