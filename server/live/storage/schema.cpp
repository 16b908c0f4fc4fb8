#include "server/live/storage/schema.hpp"

#include <fmt/format.h>

#include <array>

namespace tiptoe::storage {
namespace {

constexpr std::int64_t application_id = 0x54495054;  // "TIPT"

constexpr const char* version_1 = R"sql(
  -- Every win that has held a place. Of two equal times, the earlier ranks first.
  CREATE TABLE times (
    sequence INTEGER PRIMARY KEY,
    id TEXT NOT NULL UNIQUE,
    game TEXT NOT NULL,
    rules_hash TEXT NOT NULL,
    party_size INTEGER NOT NULL,
    time_ms INTEGER NOT NULL,
    catches INTEGER NOT NULL,
    replay_id TEXT NOT NULL,
    finished_unix_ms INTEGER NOT NULL
  ) STRICT;
  CREATE INDEX times_by_board ON times (game, rules_hash, party_size, time_ms);

  CREATE TABLE names (
    time_id TEXT NOT NULL REFERENCES times (id) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (time_id, position)
  ) STRICT, WITHOUT ROWID;

  CREATE TABLE totals (
    game TEXT NOT NULL,
    rules_hash TEXT NOT NULL,
    rounds INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    catches INTEGER NOT NULL,
    played_ms INTEGER NOT NULL,
    PRIMARY KEY (game, rules_hash)
  ) STRICT, WITHOUT ROWID;
)sql";

constexpr const char* version_2 = R"sql(
  -- Each time's id, numbered by its last change, for delivery to a cluster. An id that is not in
  -- `times` was removed, and stays here so that another node cannot bring it back.
  CREATE TABLE outbox (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    time_id TEXT NOT NULL UNIQUE
  ) STRICT;
  INSERT INTO outbox (time_id) SELECT id FROM times ORDER BY sequence;
  CREATE TRIGGER time_added AFTER INSERT ON times
    BEGIN REPLACE INTO outbox (time_id) VALUES (new.id); END;
  CREATE TRIGGER time_changed AFTER UPDATE ON times
    BEGIN REPLACE INTO outbox (time_id) VALUES (new.id); END;
  CREATE TRIGGER time_removed AFTER DELETE ON times
    BEGIN REPLACE INTO outbox (time_id) VALUES (old.id); END;

  -- What a cluster knows this file's totals by.
  CREATE TABLE identity (id TEXT NOT NULL) STRICT;
  INSERT INTO identity VALUES (lower(hex(randomblob(16))));
)sql";

constexpr const char* version_3 = R"sql(
  -- Whose time it is: the names in any order. Nobody knows whose a removed name was, so such a time
  -- is a party of its own.
  CREATE VIEW parties (time_id, party) AS SELECT id, (
    SELECT iif(min(name != 'Anonymous'), json_group_array(name), times.id)
    FROM (SELECT name FROM names WHERE time_id = times.id ORDER BY name)
  ) FROM times;
  -- A copy of that, for the index.
  ALTER TABLE times ADD COLUMN party TEXT NOT NULL DEFAULT '';
  UPDATE times SET party = (SELECT party FROM parties WHERE time_id = times.id);
  CREATE INDEX times_by_party ON times (game, rules_hash, party_size, party, time_ms);

  -- Each party's best time on each board.
  CREATE VIEW bests AS SELECT * FROM times AS own WHERE NOT EXISTS (
    SELECT 1 FROM times INDEXED BY times_by_party
    WHERE (game, rules_hash, party_size, party)
        = (own.game, own.rules_hash, own.party_size, own.party)
      AND time_ms <= own.time_ms
      AND (time_ms, finished_unix_ms, id) < (own.time_ms, own.finished_unix_ms, own.id)
  );

  -- How often its players changed their names. In a cluster the higher count wins.
  ALTER TABLE times ADD COLUMN renames INTEGER NOT NULL DEFAULT 0;
)sql";

constexpr const char* version_4 = R"sql(
  -- What the view gave, kept up by triggers, so that no win costs more as the times pile up.
  DROP VIEW bests;
  DROP INDEX times_by_board;
  CREATE TABLE bests (
    game TEXT NOT NULL,
    rules_hash TEXT NOT NULL,
    party_size INTEGER NOT NULL,
    party TEXT NOT NULL,
    time_ms INTEGER NOT NULL,
    finished_unix_ms INTEGER NOT NULL,
    id TEXT NOT NULL,
    PRIMARY KEY (game, rules_hash, party_size, party)
  ) STRICT, WITHOUT ROWID;
  INSERT OR IGNORE INTO bests
    SELECT game, rules_hash, party_size, party, time_ms, finished_unix_ms, id FROM times
    ORDER BY 1, 2, 3, 4, 5, 6, 7;
  CREATE INDEX bests_in_order
    ON bests (game, rules_hash, party_size, time_ms, finished_unix_ms, id);

  -- Each board that has a time, and the `sequence` of the last that it was given.
  CREATE TABLE boards (
    game TEXT NOT NULL,
    rules_hash TEXT NOT NULL,
    party_size INTEGER NOT NULL,
    last_sequence INTEGER NOT NULL,
    PRIMARY KEY (game, rules_hash, party_size)
  ) STRICT, WITHOUT ROWID;
  INSERT INTO boards SELECT game, rules_hash, party_size, max(sequence) FROM times GROUP BY 1, 2, 3;

  -- A procedure for the triggers below: putting a party in here finds its best time again.
  CREATE VIEW party_to_rank (game, rules_hash, party_size, party) AS SELECT '', '', 0, '' WHERE 0;
  CREATE TRIGGER rank_party INSTEAD OF INSERT ON party_to_rank WHEN new.party != '' BEGIN
    DELETE FROM bests WHERE (game, rules_hash, party_size, party)
      = (new.game, new.rules_hash, new.party_size, new.party);
    INSERT INTO bests
      SELECT game, rules_hash, party_size, party, time_ms, finished_unix_ms, id FROM times
      WHERE (game, rules_hash, party_size, party)
          = (new.game, new.rules_hash, new.party_size, new.party)
      ORDER BY time_ms, finished_unix_ms, id LIMIT 1;
  END;
  CREATE TRIGGER rank_added AFTER INSERT ON times BEGIN
    INSERT INTO party_to_rank VALUES (new.game, new.rules_hash, new.party_size, new.party);
    REPLACE INTO boards VALUES (new.game, new.rules_hash, new.party_size, new.sequence);
  END;
  CREATE TRIGGER rank_renamed AFTER UPDATE OF party ON times BEGIN
    INSERT INTO party_to_rank VALUES (old.game, old.rules_hash, old.party_size, old.party),
                                     (new.game, new.rules_hash, new.party_size, new.party);
  END;
  CREATE TRIGGER rank_removed AFTER DELETE ON times BEGIN
    INSERT INTO party_to_rank VALUES (old.game, old.rules_hash, old.party_size, old.party);
    DELETE FROM boards
      WHERE (game, rules_hash, party_size) = (old.game, old.rules_hash, old.party_size)
      AND NOT EXISTS (SELECT 1 FROM times
        WHERE (game, rules_hash, party_size) = (old.game, old.rules_hash, old.party_size));
  END;

  CREATE INDEX times_by_date ON times (finished_unix_ms);

  -- The notebook. `names` is a JSON list.
  CREATE TABLE notes (
    kind TEXT NOT NULL,
    key TEXT NOT NULL,
    text TEXT NOT NULL,
    names TEXT NOT NULL,
    unix_ms INTEGER NOT NULL,
    expires_unix_ms INTEGER NOT NULL,
    revision INTEGER NOT NULL,
    PRIMARY KEY (kind, key)
  ) STRICT;

  -- Set from an erasure until the file has been written afresh.
  ALTER TABLE identity ADD COLUMN needs_vacuum INTEGER NOT NULL DEFAULT 0;
)sql";

tl::unexpected<OpenError> refusal(std::string message) {
  return tl::unexpected(OpenError{std::move(message), true});
}

}  // namespace

Migrations migrations() {
  static constexpr std::array scripts{version_1, version_2, version_3, version_4};
  return scripts;
}

tl::expected<int, OpenError> schema_version(Connection& connection, Migrations known) {
  std::int64_t owner = 0;
  std::int64_t version = 0;
  std::int64_t tables = 0;
  const auto read = connection.run(
      "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)"
      " FROM pragma_application_id, pragma_user_version",
      {}, [&](const Row& row) {
        owner = row.integer(0);
        version = row.integer(1);
        tables = row.integer(2);
      });
  if (!read) return tl::unexpected(OpenError{read.error().message, connection.found_damage()});

  if (owner == 0 && version == 0 && tables == 0) return 0;
  if (owner != application_id || version < 1) return refusal("it is another program's database");
  if (version > std::ssize(known)) {
    return refusal(fmt::format("a newer Tiptoe wrote it (schema version {}; this one knows {})",
                               version, known.size()));
  }
  return static_cast<int>(version);
}

tl::expected<void, OpenError> migrate(Connection& connection, Migrations known) {
  const auto version = schema_version(connection, known);
  if (!version) return tl::unexpected(version.error());
  if (*version == std::ssize(known)) return {};

  std::string script;
  for (const char* step : known.subspan(*version)) script += step;
  script += fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {};", application_id,
                        known.size());
  const auto done = connection.transaction([&] { return connection.run_script(script.c_str()); });
  if (!done) return tl::unexpected(OpenError{done.error().message});
  return {};
}

}  // namespace tiptoe::storage
