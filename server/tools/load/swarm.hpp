#pragma once

#include "server/tools/load/dial.hpp"
#include "server/tools/load/report.hpp"

namespace tiptoe::load {

struct LoadPlan {
  ServerUrl server;
  int players = 4;
  int seconds = 10;
  std::string game{};     ///< Empty for the server's default.
  int still_percent = 0;  ///< Of the bots, spread evenly over the rooms. They press nothing.
  bool stay = false;      ///< Nobody asks for a rematch, and the results are what is measured.
  /// Told the share of the run that is over.
  std::function<void(double)> progress{};
};

/// Plays bots, four to a room, on real sockets. Fails when not even the first can connect.
Result<LoadReport> run_load(const LoadPlan& plan);

}  // namespace tiptoe::load
