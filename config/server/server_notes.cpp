#include "config/server/server_notes.hpp"

#include <fmt/format.h>
#include <strings.h>
#include <unistd.h>

#include <algorithm>

#include "config/json/wording.hpp"
#include "config/server/server_file.hpp"
#include "minigames/settings/binder.hpp"

namespace tiptoe::config {
namespace {

constexpr std::string_view variable_prefix = "TIPTOE_";

std::vector<std::string> variables_that_are_read() {
  std::vector<std::string> names{"TIPTOE_REDIS"};
  for (const Setting& setting : table_of<ServerSettings>())
    names.push_back(variable_for(setting.key));
  return names;
}

/// All of these are without the prefix, which would make every name seem near.
std::string_view nearest_variable(std::string_view wrong, std::span<const std::string_view> names) {
  if (const std::string_view slip = nearest_name(wrong, names); !slip.empty()) return slip;
  // A group was left out, as in DEFAULT_GAME, or a word was added, as in REDIS_URL.
  const auto found = std::ranges::find_if(names, [&](std::string_view name) {
    return name.ends_with(fmt::format("_{}", wrong)) ||
           wrong.starts_with(fmt::format("{}_", name)) || wrong.ends_with(fmt::format("_{}", name));
  });
  return found == names.end() ? std::string_view() : *found;
}

}  // namespace

std::vector<std::string> process_variable_names() {
  std::vector<std::string> names;
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const std::size_t equals = text.find('=');
    if (equals + 1 < text.size()) names.emplace_back(text.substr(0, equals));
  }
  return names;
}

std::vector<std::string> notes_on_variables(std::span<const std::string> names) {
  const std::vector<std::string> known = variables_that_are_read();
  std::vector<std::string_view> endings(known.begin(), known.end());
  for (std::string_view& ending : endings) ending.remove_prefix(variable_prefix.size());

  std::vector<std::string> notes;
  for (const std::string& name : names) {
    const bool is_ours = strncasecmp(name.c_str(), "TIPTOE_", variable_prefix.size()) == 0;
    if (!is_ours || std::ranges::count(known, name) > 0) continue;
    const std::string_view nearest = nearest_variable(name.substr(variable_prefix.size()), endings);
    notes.push_back(fmt::format(
        "{}: is not read; {}", excerpt(name),
        nearest.empty() ? "a variable is TIPTOE_ and a key of server.json, such as TIPTOE_LOG_LEVEL"
                        : fmt::format("did you mean {}{}?", variable_prefix, nearest)));
  }
  return notes;
}

std::optional<std::string> note_on_default_game(const RoomSettings& rooms, const Catalog& catalog) {
  if (catalog.games.empty() || catalog.find(rooms.default_game)) return std::nullopt;
  return fmt::format("rooms.default_game: no game is named {}, so {} is used; {}",
                     quote(excerpt(rooms.default_game)), quote(catalog.games.front()->name),
                     suggest_game(rooms.default_game, catalog.games));
}

}  // namespace tiptoe::config
