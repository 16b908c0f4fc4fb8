// The database's keeping of the notebook, and of the erasures that are noted there.
#include "server/live/storage/database.hpp"

namespace tiptoe::storage {

Result<int> Database::keep(Notebook& notebook) {
  if (!kept_notes_) {
    auto kept = read_notes(notebook);
    if (!kept) return tl::unexpected(kept.error());
    kept_notes_ = std::move(*kept);
  }
  const Notebook::Changes changes = notebook.changes_for(*kept_notes_);
  Erasures fresh;
  for (const Note& note : changes.newer) {
    if (note.kind == erasure_kind) fresh.add(note.key, note.unix_ms);
  }
  int erased = 0;
  const auto write = [&] {
    return write_notes(changes).and_then([&] { return erase(fresh); }).map([&](int count) {
      erased = count;
    });
  };
  const auto written = changes.empty() ? Result<void>{} : connection_.transaction(write);
  if (written) changes.apply_to(*kept_notes_);
  return on_success(written.and_then([&] { return vacuum_if_needed(); }), erased);
}

Result<Notebook::Revisions> Database::read_notes(Notebook& notebook) {
  std::vector<Note> notes;
  // Erasures come first, so that each of the others is looked through once.
  const auto read = connection_.run(
      "SELECT kind, notes.key, text, unix_ms, expires_unix_ms, revision, name.key = 0,"
      " name.key IS NULL, value FROM notes LEFT JOIN json_each(names) AS name"
      " ORDER BY kind != ?, kind, notes.key, name.key",
      {erasure_kind}, [&](const Row& row) {
        const bool has_no_names = row.integer(7) != 0;
        if (has_no_names || row.integer(6) != 0) {
          notes.push_back({.kind = row.text(0),
                           .key = row.text(1),
                           .text = row.text(2),
                           .unix_ms = row.integer(3),
                           .expires_unix_ms = row.integer(4),
                           .revision = row.integer(5)});
        }
        if (!has_no_names) notes.back().names.push_back(row.text(8));
      });
  Notebook::Revisions revisions;
  for (Note& note : notes) {
    revisions[{note.kind, note.key}] = note.revision;
    notebook.merge(std::move(note));
  }
  return on_success(read, revisions);
}

Result<void> Database::write_notes(const Notebook::Changes& changes) {
  for (const auto& [id, revision] : changes.gone) {
    auto gone =
        connection_.run("DELETE FROM notes WHERE kind = ? AND key = ?", {id.first, id.second});
    if (!gone) return gone;
  }
  for (const Note& note : changes.newer) {
    auto written = connection_.run("REPLACE INTO notes VALUES (?, ?, ?, ?, ?, ?, ?)",
                                   {note.kind, note.key, note.text, json_list(note.names),
                                    note.unix_ms, note.expires_unix_ms, note.revision});
    if (!written) return written;
  }
  return {};
}

Result<std::int64_t> Database::date_to_erase(std::string_view name, std::int64_t now_unix_ms) {
  const Erasures erasure = Erasures::of(name);
  std::int64_t date = now_unix_ms;
  const auto read = connection_.run(
      "SELECT name, finished_unix_ms FROM times CROSS JOIN names ON time_id = id"
      " WHERE finished_unix_ms > ? ORDER BY finished_unix_ms",
      {now_unix_ms}, [&](const Row& row) {
        if (erasure.date_of(row.text(0))) date = row.integer(1);
      });
  return on_success(read, date);
}

Result<int> Database::erase(const Erasures& erasures) {
  if (erasures.empty()) return 0;
  std::map<std::string, std::int64_t> dates;
  const auto read = connection_.run("SELECT DISTINCT name FROM names", {}, [&](const Row& row) {
    if (const auto date = erasures.date_of(row.text(0))) dates[row.text(0)] = *date;
  });
  if (!read) return tl::unexpected(read.error());
  int changed = 0;
  for (const auto& [name, date] : dates) {
    auto count = erase_name(name, date);
    if (!count) return count;
    changed += *count;
  }
  return on_success(connection_.run("UPDATE identity SET needs_vacuum = 1"), changed);
}

Result<int> Database::erase_name(const std::string& name, std::int64_t erased_unix_ms) {
  std::vector<std::string> covered;
  const auto read = connection_.run(
      "SELECT id, time_ms, finished_unix_ms FROM names JOIN times ON id = time_id WHERE name = ?",
      {name}, [&](const Row& row) {
        const RoundResult time{
            .board = {}, .time_ms = row.integer(1), .finished_unix_ms = row.integer(2)};
        if (began_unix_ms(time) <= erased_unix_ms) covered.push_back(row.text(0));
      });
  const std::string ids = json_list(covered);
  int changed = 0;
  const auto erased =
      read.and_then([&] {
            // Without the name, a party's slower times would each take a place.
            return connection_.run(
                "DELETE FROM times"
                " WHERE id IN (SELECT value FROM json_each(?) EXCEPT SELECT id FROM bests)",
                {ids});
          })
          .and_then([&] {
            return connection_.run(
                "UPDATE times SET party = id WHERE id IN (SELECT value FROM json_each(?))", {ids});
          })
          .and_then([&] {
            changed = connection_.rows_changed();
            return connection_.run(
                "UPDATE names SET name = ?"
                " WHERE name = ? AND time_id IN (SELECT value FROM json_each(?))",
                {removed_name, name, ids});
          });
  return on_success(erased, changed);
}

// secure_delete clears a row where it is, but not the copies left behind when its page was split.
Result<void> Database::vacuum_if_needed() {
  return connection_.number("SELECT needs_vacuum FROM identity").and_then([&](std::int64_t needed) {
    return needed == 0 ? Result<void>{}
                       : connection_.run_script("VACUUM; UPDATE identity SET needs_vacuum = 0;");
  });
}

}  // namespace tiptoe::storage
