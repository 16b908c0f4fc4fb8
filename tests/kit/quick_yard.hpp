#pragma once

#include "tests/kit/live_server.hpp"

namespace tiptoe::test {

/// Adds the game "quick", which is won by holding interact at the spawn for a moment.
inline bool offer_quick_yard(const LiveServer& live) {
  auto game = nlohmann::json::parse(yard_file());
  game["objective"]["hold_seconds"] = 0.1;
  game["map"]["objectives"] = {{0.5, 0, -20.0}};
  live.folder.write("config/games/quick.json", game.dump());
  live.server->reload();
  return eventually([&] { return live.get("/api/leaderboards/quick").status == 200; });
}

inline std::string quick_room(const LiveServer& live) {
  return nlohmann::json::parse(live.post_room(R"({"game": "quick"})").body).at("code");
}

/// Holds interact for each tick that has come. Whether the results are there.
inline bool pull_until_results(load::GameClient& client) {
  const std::size_t before = client.view().updates;
  client.receive();
  if (client.view().updates > before) client.press(0, 0, protocol::button::interact);
  return client.view().results.has_value();
}

}  // namespace tiptoe::test
