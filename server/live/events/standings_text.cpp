#include "server/live/events/standings_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <nlohmann/json.hpp>

#include "server/base/text.hpp"

namespace tiptoe::events {
namespace {

nlohmann::ordered_json team_json(const Team& team, Reader reader) {
  using Json = nlohmann::ordered_json;
  Json json{{"rank", team.rank > 0 ? Json(team.rank) : Json()},
            {"names", team.names()},
            {"rounds", team.rounds},
            {"best", nullptr},
            {"present", team.now.names.size()},
            {"playing", team.now.is_playing},
            {"objectives_done", team.now.objectives_done},
            {"objectives", team.now.objectives}};
  if (reader == Reader::admin) json["room"] = team.room;
  if (!team.best || !team.best->won) return json;
  const Run& run = *team.best;
  json["best"] = {{"time_ms", run.time_ms},
                  {"score", run.score ? Json(*run.score) : Json()},
                  {"catches", run.catches},
                  {"winners", run.winners}};
  if (reader == Reader::admin)
    json["best"]["replay_id"] = run.replay_id.empty() ? Json() : Json(run.replay_id);
  return json;
}

bool could_be_a_value(std::string_view text) {
  constexpr auto months = std::to_array<std::string_view>(
      {"jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec"});
  constexpr auto signs = std::to_array<std::string_view>({"−", "€", "£", "¥"});
  const std::string plain = folded(text);
  if (plain.empty()) return false;
  const auto begins = [&](std::string_view start) { return plain.starts_with(start); };
  const auto first = static_cast<unsigned char>(plain.front());
  const bool has_digit = plain.find_first_of("0123456789") != std::string::npos;
  return (first < 0x80 && std::isalpha(first) == 0) || plain == "true" || plain == "false" ||
         std::ranges::any_of(signs, begins) || (has_digit && std::ranges::any_of(months, begins));
}

}  // namespace

nlohmann::ordered_json event_json(const Event& event, Reader reader) {
  nlohmann::ordered_json json{{"code", event.code},
                              {"title", event.title},
                              {"game", event.game},
                              {"game_title", event.game_title},
                              {"seats", event.seats},
                              {"phase", phase_names[static_cast<std::size_t>(event.phase)]},
                              {"opened_unix_ms", event.opened_unix_ms}};
  if (reader == Reader::admin) json["seed"] = event.seed;
  return json;
}

nlohmann::ordered_json standings_json(const Event& event, std::span<const Team> teams,
                                      Reader reader) {
  nlohmann::ordered_json json = event_json(event, reader);
  json["teams"] = nlohmann::ordered_json::array();
  for (const Team& team : teams) json["teams"].push_back(team_json(team, reader));
  return json;
}

std::string standings_csv(std::span<const Team> teams) {
  // Without the byte order mark, Excel garbles accents.
  std::string csv = "\xef\xbb\xbfrank,team,name,won,seconds,score,catches,rounds\r\n";
  for (int number = 0; const Team& team : teams) {
    ++number;
    const Run* run = team.best && team.best->won ? &*team.best : nullptr;
    const std::string figures =
        run == nullptr ? ",,"
                       : fmt::format("{:.2f},{},{}", static_cast<double>(run->time_ms) / 1000,
                                     run->score ? std::to_string(*run->score) : "", run->catches);
    for (std::size_t place = 0; place < team.names().size(); ++place) {
      const bool won = run != nullptr && std::ranges::count(run->winners, place) > 0;
      csv += fmt::format("{},{},{},{},{},{}\r\n", team.rank > 0 ? std::to_string(team.rank) : "",
                         number, text_cell(team.names()[place]), won ? "yes" : "no", figures,
                         team.rounds);
    }
  }
  return csv;
}

std::string text_cell(std::string_view text) {
  std::string cell = could_be_a_value(text) ? "\"'" : "\"";
  for (std::size_t at = 0; at < text.size(); ++at) {
    cell.append(text[at] == '"' ? 2 : 1, text[at]);
    // Where the list separator is a semicolon, a cell begins after it, quotes or no quotes.
    if (text[at] == ';' && could_be_a_value(text.substr(at + 1))) cell += '\'';
  }
  return cell + '"';
}

}  // namespace tiptoe::events
