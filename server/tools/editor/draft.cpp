#include "server/tools/editor/draft.hpp"

#include <fmt/format.h>

#include "config/files/files.hpp"
#include "config/json/encoding.hpp"
#include "config/json/wording.hpp"

namespace tiptoe::editor {
namespace {

std::string backup_name(const std::string& level) {
  return level + std::string(Draft::backup_ending);
}

std::string shipped_or_empty(const Folder& folder, const std::filesystem::path& file) {
  return std::string(config::shipped_bytes(folder.name_of(file)).value_or(""));
}

}  // namespace

Result<Draft> Draft::open(const Folder& folder, const std::string& name) {
  Draft draft(folder, name);
  const auto backup = read_if_present(folder.private_file(backup_name(name)));
  if (!backup) return tl::unexpected(backup.error());
  if (*backup) {
    const Result<void> resumed = draft.resume(**backup);
    if (resumed) return draft;
    return fail(fmt::format("{}\nThat is in the unsaved work. To drop it, delete {}.",
                            resumed.error().message,
                            folder.private_file(backup_name(name)).string()));
  }

  const std::filesystem::path game_path = folder.root() / "games" / (name + ".json");
  const auto own = read_if_present(game_path);
  if (!own) return tl::unexpected(own.error());
  const std::string game = own->value_or(shipped_or_empty(folder, game_path));
  if (!*own && game.empty()) return fail("there is no game named " + config::quote(name));
  return draft.start({"", game})
      .and_then([&]() -> Result<void> {
        if (!draft.saved_[map_file].empty()) return draft.load(draft.saved_);
        return fail(folder.name_of(draft.paths_[map_file]) + " is missing or empty");
      })
      .map([&] { return std::move(draft); });
}

Result<Draft> Draft::begin(const Folder& folder, const std::string& name, const Texts& texts) {
  Draft draft(folder, name);
  if (const auto started = draft.start(texts); !started) return tl::unexpected(started.error());
  if (draft.saved_ != Texts{} || draft.seen_hashes_ != PerFile<std::string>{})
    return fail(fmt::format("there is a game or a map named {} already", config::quote(name)));
  return draft.load(texts).map([&] { return std::move(draft); });
}

// Finds the files that the game's text names, and reads them.
Result<void> Draft::start(const Texts& texts) {
  return paths_of(folder_, name_, texts[game_file])
      .and_then([&](Paths paths) {
        paths_ = std::move(paths);
        return read_files();
      })
      .map([&](OnDisk disk) {
        saved_ = std::move(disk.texts);
        seen_hashes_ = std::move(disk.hashes);
      });
}

Result<void> Draft::resume(std::string_view backup) {
  const auto document = config::Document::parse(backup, backup_name(name_));
  if (!document) return tl::unexpected(document.error());
  config::Diagnostics diagnostics;
  const config::Field root(*document, diagnostics);
  root.expect_file({"map", "game"});
  Texts texts;
  for (const std::size_t file : {map_file, game_file}) {
    const config::Field part = root.required(file_names[file]);
    texts[file] = part.required("text").text(config::Document::max_bytes).value_or("");
  }
  if (!diagnostics.ok()) return diagnostics.failure();
  if (auto started = start(texts); !started) return started;

  for (const std::size_t file : {map_file, game_file}) {
    const config::Field grew_from = root[file_names[file]]["grew_from"];
    if (grew_from) seen_hashes_[file] = grew_from.text().value_or("");
    if (!grew_from && !saved_[file].empty()) texts[file] = saved_[file];
  }
  texts = encoded_like(std::move(texts), saved_);
  if (!saved_[map_file].empty() && !saved_[game_file].empty())
    history_.add("the unsaved work", saved_, texts);
  return load(std::move(texts)).map([&] { follow_files(); });
}

Result<void> Draft::back_up() const {
  if (!has_unsaved_work()) {
    folder_.remove_private(backup_name(name_));
    return {};
  }
  std::string backup = R"({"version": 1)";
  for (const std::size_t file : {map_file, game_file}) {
    const bool is_changed = texts_[file] != saved_[file];
    backup +=
        fmt::format(R"(, "{}": {{{}"text": {}}})", file_names[file],
                    is_changed ? fmt::format(R"("grew_from": "{}", )", seen_hashes_[file]) : "",
                    config::quote(config::decode_text(texts_[file]).value_or("")));
  }
  return folder_.write_private(backup_name(name_), backup + "}\n");
}

Result<void> Draft::load(Texts texts) {
  return load_level(folder_, paths_, texts).map([&](Level level) {
    level_ = std::move(level);
    texts_ = std::move(texts);
    ++revision_;
  });
}

Result<void> Draft::change(std::string label, Texts texts) {
  if (texts == texts_) return {};
  if (texts[game_file] != texts_[game_file]) {
    const Result<Paths> paths = paths_of(folder_, name_, texts[game_file]);
    if (!paths) return tl::unexpected(paths.error());
    if (*paths != paths_) {
      return fail(folder_.name_of(paths_[game_file]) +
                  " names another map now. Start the editor again to open that one.");
    }
  }
  const Texts before = texts_;
  return load(std::move(texts)).map([&] { history_.add(std::move(label), before, texts_); });
}

Result<void> Draft::step(Way way) {
  if (!history_.label(way)) return {};
  return load(history_.peek(way, texts_)).map([&] { history_.move(way); });
}

Result<Draft::OnDisk> Draft::read_files() const {
  OnDisk disk;
  for (const std::size_t file : {map_file, game_file}) {
    const auto own = read_if_present(paths_[file]);
    if (!own) return tl::unexpected(own.error());
    disk.texts[file] = *own ? **own : shipped_or_empty(folder_, paths_[file]);
    if (*own) disk.hashes[file] = config::sha256_hex(**own);
  }
  return disk;
}

Result<void> Draft::take_changed_files(bool drops_work) {
  Result<OnDisk> disk = read_files();
  if (!disk) return tl::unexpected(disk.error());
  Texts texts = texts_;
  for (const std::size_t file : {map_file, game_file}) {
    const bool has_changed = disk->hashes[file] != seen_hashes_[file];
    // The work on a file that has gone is all that is left of it.
    if ((!has_changed && !drops_work) || disk->texts[file].empty()) continue;
    if (!drops_work && texts[file] != saved_[file] && texts[file] != disk->texts[file]) {
      return fail(folder_.name_of(paths_[file]) +
                  " was changed by another program, and is not saved over.");
    }
    texts[file] = disk->texts[file];
  }
  return change("the change in the files", std::move(texts)).map([&] {
    saved_ = std::move(disk->texts);
    seen_hashes_ = std::move(disk->hashes);
  });
}

void Draft::follow_files() {
  const Result<void> taken = take_changed_files(false);
  clash_ = taken ? "" : taken.error().message;
}

Result<void> Draft::revert() {
  return take_changed_files(true).map([&] { clash_.clear(); });
}

Result<void> Draft::save() {
  follow_files();
  if (!clash_.empty()) return fail(clash_);
  for (const std::size_t file : {map_file, game_file}) {
    const std::string hash = config::sha256_hex(texts_[file]);
    if (hash == seen_hashes_[file]) continue;
    if (auto written = folder_.write(paths_[file], texts_[file]); !written) return written;
    saved_[file] = texts_[file];
    seen_hashes_[file] = hash;
  }
  return {};
}

}  // namespace tiptoe::editor
