#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

namespace tiptoe::cluster {

/// What a node tells the others about itself, with every heartbeat.
struct Report {
  std::string node;
  std::string version{};
  std::uint32_t protocol = 0;
  int tick_rate = 0;
  std::map<std::string, std::string> games{};  ///< The hash of each one's rules, by its name.
  std::int64_t rooms = 0;
  std::int64_t players = 0;
  double tick_load = 0;  ///< Of the busiest thread.
  bool draining = false;
  bool has_vacancy = false;

  std::string json() const;
  /// Nothing for a text that is no report. Unknown keys pass, since they may be a newer node's.
  static std::optional<Report> parse(const std::string& json);
};

/// One sentence for each way in which a player would find another node unlike this one.
std::vector<std::string> differences(const Report& own, const std::vector<Report>& all);

}  // namespace tiptoe::cluster
