#include "server/live/admin/shared_games.hpp"

#include <algorithm>
#include <charconv>
#include <set>
#include <utility>

#include "config/game/save_game.hpp"
#include "config/json/one_line.hpp"
#include "config/settings/settings.hpp"
#include "server/base/log.hpp"
#include "server/live/admin/routes.hpp"
#include "server/live/storage/unix_time.hpp"

namespace tiptoe::admin {
namespace {

// The key of each is GAME/SETTING.
constexpr const char* save_kind = "setting";
constexpr const char* taken_kind = "own_setting";
constexpr const char* edited_kind = "edited";  // Its text is the revision that was edited over.
constexpr const char* conflict_kind = "conflict";

constexpr std::chrono::milliseconds conflict_shown_for = std::chrono::days(7);
// A folder may become writable, and a game may appear.
constexpr std::chrono::seconds between_tries{5};

}  // namespace

struct SharedGames::Save {
  std::string setting;
  std::string json;
  std::string node;
  std::int64_t seen = 0;  ///< The revision of the last save from another node that its node knew.
  std::int64_t revision = 0;  ///< Of its note, which cannot hold this in its own text.

  bool differs_from(const SettingTable& table) const {
    const Setting* found = find_setting(table, setting);
    return found != nullptr && config::value_to_json(found->value) != json;
  }
  std::string text() const { return config::one_line(Json{setting, json, node, seen, revision}); }
};

std::optional<SharedGames::Save> SharedGames::find_save(const char* kind,
                                                        const std::string& key) const {
  const auto note = notes_.find(kind, key);
  if (!note) return std::nullopt;
  try {
    const Json fields = Json::parse(note->text);
    Save save{fields.at(0), fields.at(1), fields.at(2), fields.at(3), fields.at(4)};
    if (save.revision == 0) save.revision = note->revision;
    return save;
  } catch (const Json::exception&) {
    return std::nullopt;
  }
}

void SharedGames::share(const std::string& game, std::span<const config::KeyChange> settings) {
  if (node_.empty()) return;
  for (const auto& [setting, json] : settings) {
    const std::string key = fmt::format("{}/{}", game, setting);
    Save save{setting, json, node_};
    if (const auto last = find_save(taken_kind, key))
      save.seen = last->node == node_ ? last->seen : last->revision;
    save.revision = notes_.write({.kind = save_kind, .key = key, .text = save.text()});
    notes_.write({.kind = taken_kind, .key = key, .text = save.text()});
  }
  for (storage::Note& conflict : notes_.list(conflict_kind, game + "/")) {
    if (!std::exchange(conflict.text, "").empty()) notes_.write(std::move(conflict));
  }
}

void SharedGames::take_news() {
  const std::uint64_t version = notes_.version(save_kind);
  const auto now = std::chrono::steady_clock::now();
  if (node_.empty() || version == 0 || writes_under_way_ > 0) return;
  if (version == version_ && now < next_try_) return;
  version_ = version;
  next_try_ = now + between_tries;

  std::set<std::string> games_with_news;
  for (const auto& game : control_.games()) {
    note_edits_by_hand(game);
    const std::vector<Save> saves = news_of(*game);
    if (saves.empty()) continue;
    games_with_news.insert(game->name);
    write_to_file(game, saves);
  }
  std::erase_if(problems_, [&](const auto& of) { return !games_with_news.contains(of.first); });
}

// Or else a new node would put an old save back, even into a folder that the nodes share.
void SharedGames::note_edits_by_hand(const std::shared_ptr<const config::Game>& game) {
  const auto& folder = control_.config_folder();
  if (!folder) return;
  for (const storage::Note& note : notes_.list(taken_kind, game->name + "/")) {
    const auto save = find_save(taken_kind, note.key);
    if (!save || was_edited_over(note.key, *save) || !save->differs_from(game->settings)) continue;
    // It may only be waiting for a reload, which the file tells.
    control_.in_background([&notes = notes_, folder = *folder, game, key = note.key, save = *save] {
      const auto in_file = config::saved_game_settings(folder, *game);
      if (in_file && save.differs_from(*in_file))
        notes.write({.kind = edited_kind, .key = key, .text = std::to_string(save.revision)});
    });
  }
}

bool SharedGames::was_edited_over(const std::string& key, const Save& save) const {
  const auto edit = notes_.find(edited_kind, key);
  std::int64_t revision = 0;
  if (edit) std::from_chars(edit->text.data(), edit->text.data() + edit->text.size(), revision);
  return revision >= save.revision;
}

std::vector<SharedGames::Save> SharedGames::news_of(const config::Game& game) const {
  std::vector<Save> saves;
  for (const storage::Note& note : notes_.list(save_kind, game.name + "/")) {
    auto save = find_save(save_kind, note.key);
    const auto taken = find_save(taken_kind, note.key);
    if (!save || (taken && taken->revision >= save->revision)) continue;
    if (was_edited_over(note.key, *save)) continue;
    if (find_setting(game.settings, save->setting) != nullptr) saves.push_back(std::move(*save));
  }
  return saves;
}

void SharedGames::write_to_file(const std::shared_ptr<const config::Game>& game,
                                const std::vector<Save>& saves) {
  if (!control_.config_folder())
    return note_problem(game->name, saves.front(), "it runs without a config folder");
  Json settings = Json::object();
  for (const Save& save : saves) {
    std::string path = "/" + save.setting;
    std::ranges::replace(path, '.', '/');
    settings[Json::json_pointer(path)] = Json::parse(save.json, nullptr, false);
  }
  const auto after_writing = [this, name = game->name, saves](const Result<void>& written) {
    --writes_under_way_;
    if (!written) return note_problem(name, saves.front(), written.error().message);
    problems_.erase(name);
    for (const Save& save : saves) mark_taken(name, save);
    control_.reload([](const Result<void>&) {});  // It reports its own failure.
  };
  ++writes_under_way_;
  control_.save_game(game, config::one_line(settings), after_writing);
}

void SharedGames::note_problem(const std::string& game, const Save& save, std::string_view cause) {
  const std::string problem = fmt::format("Node {} cannot take what node {} saved for {}: {}",
                                          node_, save.node, game, cause);
  if (std::exchange(problems_[game], problem) != problem) log::error("{}", problem);
}

std::vector<std::string> SharedGames::problems() const {
  std::vector<std::string> sentences;
  sentences.reserve(problems_.size());
  for (const auto& [game, problem] : problems_) sentences.push_back(problem);
  return sentences;
}

void SharedGames::mark_taken(const std::string& game, const Save& save) {
  const std::string key = fmt::format("{}/{}", game, save.setting);
  const auto own = find_save(taken_kind, key);
  notes_.write({.kind = taken_kind, .key = key, .text = save.text()});
  log::info("took {} = {} for {} from node {}", save.setting, save.json, game, save.node);
  if (!own || own->node != node_ || own->revision <= save.seen || own->json == save.json) return;
  // One that was made here while this was being written is the later, and is written next.
  if (own->revision > save.revision) return;

  const std::string sentence = fmt::format(
      "{} of {} was saved as {} on node {}, and then as {} on node {}, which had not yet heard of "
      "that. The later value stands.",
      save.setting, game, own->json, node_, save.json, save.node);
  log::warning("{}", sentence);
  notes_.write({.kind = conflict_kind,
                .key = key,
                .text = sentence,
                .expires_unix_ms = storage::now_unix_ms() + conflict_shown_for.count()});
}

std::vector<std::string> SharedGames::conflicts(const std::string& game) const {
  std::vector<std::string> sentences;
  for (storage::Note& note : notes_.list(conflict_kind, game.empty() ? "" : game + "/")) {
    if (!note.text.empty()) sentences.push_back(std::move(note.text));
  }
  return sentences;
}

}  // namespace tiptoe::admin
