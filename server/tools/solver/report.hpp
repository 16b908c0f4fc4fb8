#pragma once

#include <string>

#include "server/tools/solver/solve.hpp"

namespace tiptoe::solver {

/// `replay` is where the best win was saved, or empty.
std::string report_json(const config::Game& game, const Report& report, const std::string& replay);
std::string report_text(const config::Game& game, const Report& report, const std::string& replay);

}  // namespace tiptoe::solver
