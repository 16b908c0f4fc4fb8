#include <gmock/gmock.h>

#include "server/live/storage/database.hpp"
#include "tests/kit/temp_folder.hpp"
#include "tests/server/live/storage/storage_kit.hpp"

namespace tiptoe::storage {
namespace {

struct Schema : testing::Test {
  Connection connect() const {
    return Connection::open(file, Connection::IfAbsent::create).value();
  }

  void expect_refused_untouched(const std::string& cause) const {
    const std::string before = bytes_of(file);
    monitoring::Metrics metrics;
    const auto store = Store::open(folder.path(), metrics);
    ASSERT_FALSE(store);
    EXPECT_THAT(store.error().message, testing::HasSubstr(cause));
    EXPECT_EQ(bytes_of(file), before);
    EXPECT_EQ(std::distance(std::filesystem::directory_iterator(folder.path()), {}), 1);
  }

  /// Each fixture was written by that version, and holds the same two rounds.
  void copy_version(int version) const {
    const std::string fixture =
        "tests/server/live/storage/fixtures/version_" + std::to_string(version) + ".db";
    std::filesystem::copy(fixture, file, std::filesystem::copy_options::overwrite_existing);
  }

  test::TempFolder folder;
  std::filesystem::path file = database_file(folder.path());
};

TEST_F(Schema, ADatabaseFromEveryVersionOpens) {
  for (int version = 1; version <= std::ssize(migrations()); ++version) {
    SCOPED_TRACE(version);
    copy_version(version);
    WaitingStore times(folder.path());
    const BoardKey pairs{"vault", "rules-a", 2};
    EXPECT_THAT(times.best(pairs),
                testing::ElementsAre(RoundResult{
                    pairs, true, 27'500, 1, {"Fox", "Zoë"}, "replay-1", "first", 1000}));
    EXPECT_THAT(times.totals(),
                testing::ElementsAre(GameTotals{"vault", "rules-a", 2, 1, 3, 37'500}));
    EXPECT_EQ(times.record(win(30'000, "Owl", pairs))->rank, 2);
  }
}

TEST_F(Schema, ANewerDatabaseIsRefusedUntouched) {
  copy_version(1);
  ASSERT_TRUE(connect().run("PRAGMA user_version = 999"));
  expect_refused_untouched("a newer Tiptoe wrote it (schema version 999");
}

TEST_F(Schema, AnotherProgramsDatabaseIsRefusedUntouched) {
  ASSERT_TRUE(connect().run("CREATE TABLE recipes (name)"));
  expect_refused_untouched("another program's database");
}

TEST_F(Schema, AFileThatIsNoDatabaseIsRefusedUntouched) {
  folder.write(file.filename(), std::string(500, 'x'));
  expect_refused_untouched("not a database");
}

TEST_F(Schema, MigrationsRunFromTheFilesVersionAndAllOrNoneAreKept) {
  copy_version(1);
  Connection connection = connect();
  std::vector<const char*> scripts(migrations().begin(), migrations().end());
  scripts.push_back("ALTER TABLE times ADD COLUMN node TEXT;");
  scripts.push_back("NOT SQL;");
  EXPECT_FALSE(migrate(connection, scripts));
  EXPECT_EQ(schema_version(connection, scripts).value(), 1);

  scripts.pop_back();
  EXPECT_TRUE(migrate(connection, scripts));
  EXPECT_EQ(schema_version(connection, scripts).value(), scripts.size());
  EXPECT_EQ(connection.number("SELECT count(*) FROM times WHERE node IS NULL"), 1);
}

}  // namespace
}  // namespace tiptoe::storage
