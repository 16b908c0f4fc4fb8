#include "server/live/cluster/report.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "config/json/one_line.hpp"

namespace tiptoe::cluster {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE_WITH_DEFAULT(Report, node, version, protocol, tick_rate, games,
                                                rooms, players, tick_load, draining, has_vacancy)

std::string Report::json() const { return config::one_line(nlohmann::json(*this)); }

std::optional<Report> Report::parse(const std::string& json) {
  try {
    return nlohmann::json::parse(json).get<Report>();
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

std::vector<std::string> differences(const Report& own, const std::vector<Report>& all) {
  std::vector<std::string> found;
  for (const Report& other : all) {
    if (other.node == own.node) continue;
    const auto note = [&](const std::string& what) {
      found.push_back(fmt::format("node {} {}", other.node, what));
    };
    if (other.protocol != own.protocol) {
      note(fmt::format("speaks protocol {}, and node {} speaks {}", other.protocol, own.node,
                       own.protocol));
    }
    if (other.tick_rate != own.tick_rate) {
      note(fmt::format("has tick_rate {}, and node {} has {}", other.tick_rate, own.node,
                       own.tick_rate));
    }
    for (const auto& [game, rules_hash] : own.games) {
      const auto same = other.games.find(game);
      if (same == other.games.end()) {
        note(fmt::format("lacks the game {}, which node {} offers", game, own.node));
      } else if (same->second != rules_hash) {
        note(fmt::format("has other settings or another map for {} than node {}", game, own.node));
      }
    }
    for (const auto& [game, rules_hash] : other.games) {
      if (own.games.contains(game)) continue;
      note(fmt::format("offers the game {}, which node {} lacks", game, own.node));
    }
  }
  return found;
}

}  // namespace tiptoe::cluster
