#include "server/live/storage/backup.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "server/live/storage/database.hpp"

namespace tiptoe::storage {
namespace {

Result<Connection> open_source(const std::filesystem::path& file) {
  if (std::error_code error; !std::filesystem::exists(file, error)) {
    return fail(error ? error.message() : "no such file; give --data the server's data folder");
  }
  auto source = Connection::open(file, Connection::IfAbsent::fail);
  if (!source) return source;
  const auto version = schema_version(*source, migrations());
  if (!version) return fail(version.error().message);
  if (*version == 0) return fail("it is empty");
  return source;
}

Result<BackupSummary> check_copy(const std::filesystem::path& file) {
  auto copy = Connection::open(file, Connection::IfAbsent::fail);
  if (!copy) return tl::unexpected(copy.error());
  BackupSummary summary;
  std::string verdict;
  const auto read = copy->run(
      "SELECT integrity_check, (SELECT count(*) FROM times), (SELECT sum(rounds) FROM totals)"
      " FROM pragma_integrity_check LIMIT 1",
      {}, [&](const Row& row) {
        verdict = row.text(0);
        summary = {row.integer(1), row.integer(2)};
      });
  if (!read) return tl::unexpected(read.error());
  if (verdict != "ok") return fail("the copy is damaged: " + verdict);
  return summary;
}

}  // namespace

Result<BackupSummary> back_up(const std::filesystem::path& data_folder,
                              const std::filesystem::path& target) {
  const auto file = database_file(data_folder);
  auto source = open_source(file);
  if (!source) return fail(fmt::format("{}: {}", file.string(), source.error().message));

  std::error_code error;
  if (std::filesystem::exists(target, error)) {
    return fail(fmt::format("{} already exists; choose a new name", target.string()));
  }
  const std::string partial = fmt::format("{}.{}.partial", ("." / target).string(), getpid());
  auto summary =
      source->run("VACUUM INTO ?", {partial}).and_then([&] { return check_copy(partial); });
  if (summary) {
    std::filesystem::rename(partial, target, error);
    if (!error) return summary;
    summary = fail(error.message());
  }
  std::filesystem::remove(partial, error);
  return fail(fmt::format("cannot write {}: {}", target.string(), summary.error().message));
}

}  // namespace tiptoe::storage
