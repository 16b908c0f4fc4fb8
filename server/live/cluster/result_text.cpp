#include "server/live/cluster/result_text.hpp"

#include <algorithm>
#include <map>
#include <nlohmann/json.hpp>

#include "config/json/one_line.hpp"

namespace tiptoe::storage {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(BoardKey, game, rules_hash, party_size)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(RoundResult, board, won, time_ms, catches, names, replay_id, id,
                                   finished_unix_ms)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GameTotals, game, rules_hash, rounds, wins, catches, played_ms)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Note, kind, key, text, names, unix_ms, expires_unix_ms, revision)

}  // namespace tiptoe::storage

namespace tiptoe::cluster {
namespace {

constexpr int revision_of_a_removal = 1'000'000;

std::string compact(const nlohmann::json& value) { return config::one_line(value); }

std::vector<storage::GameTotals> parse_totals(const std::string& text) {
  try {
    return nlohmann::json::parse(text).get<std::vector<storage::GameTotals>>();
  } catch (const nlohmann::json::exception&) {
    return {};
  }
}

}  // namespace

std::string time_text(const storage::SharedTime& time) {
  const storage::RoundResult& result = time.result;
  if (time.removed) {
    return compact({{"id", result.id}, {"removed", true}, {"revision", revision_of_a_removal}});
  }
  nlohmann::json text = result;
  text["renames"] = time.renames;
  text["revision"] = time.renames + std::ranges::count(result.names, storage::removed_name) +
                     (result.replay_id.empty() ? 1 : 0);
  return compact(text);
}

std::optional<storage::SharedTime> parse_time(const std::string& text) {
  try {
    const auto time = nlohmann::json::parse(text);
    if (!time.contains("removed")) {
      return storage::SharedTime{.result = time.get<storage::RoundResult>(),
                                 .renames = time.value("renames", 0)};
    }
    return storage::SharedTime{{.board = {}, .id = time.at("id").get<std::string>()}, true};
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

std::string note_text(const storage::Note& note) { return compact(note); }

std::optional<storage::Note> parse_note(const std::string& text) {
  try {
    return nlohmann::json::parse(text).get<storage::Note>();
  } catch (const nlohmann::json::exception&) {
    return std::nullopt;
  }
}

std::string totals_text(const std::vector<storage::GameTotals>& totals) { return compact(totals); }

std::vector<storage::GameTotals> sum_totals(const std::vector<std::string>& texts) {
  std::map<std::pair<std::string, std::string>, storage::GameTotals> sums;
  for (const std::string& text : texts) {
    for (const storage::GameTotals& part : parse_totals(text)) {
      const auto [entry, is_first] = sums.try_emplace({part.game, part.rules_hash}, part);
      if (is_first) continue;
      entry->second.rounds += part.rounds;
      entry->second.wins += part.wins;
      entry->second.catches += part.catches;
      entry->second.played_ms += part.played_ms;
    }
  }
  std::vector<storage::GameTotals> totals;
  totals.reserve(sums.size());
  for (auto& [key, sum] : sums) totals.push_back(std::move(sum));
  return totals;
}

}  // namespace tiptoe::cluster
