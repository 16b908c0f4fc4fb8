#include "server/live/storage/sqlite.hpp"

#include <sqlite3.h>

#include <system_error>

#include "config/json/wording.hpp"

namespace tiptoe::storage {
namespace {

constexpr int lock_wait_ms = 5000;
constexpr std::size_t max_prepared_statements = 64;

int bind_parameter(sqlite3_stmt* statement, int index, std::int64_t number) {
  return sqlite3_bind_int64(statement, index, number);
}

int bind_parameter(sqlite3_stmt* statement, int index, std::string_view text) {
  // A null pointer, which an empty view may hold, would bind NULL.
  return sqlite3_bind_text64(statement, index, text.empty() ? "" : text.data(), text.size(),
                             SQLITE_STATIC, SQLITE_UTF8);
}

}  // namespace

std::string json_list(std::span<const std::string> texts) {
  std::string items;
  for (const std::string& text : texts) items += (items.empty() ? "" : ",") + config::quote(text);
  return "[" + items + "]";
}

std::int64_t Row::integer(int column) const { return sqlite3_column_int64(statement_, column); }

std::string Row::text(int column) const {
  const auto* bytes = static_cast<const char*>(sqlite3_column_blob(statement_, column));
  return bytes == nullptr ? "" : std::string(bytes, sqlite3_column_bytes(statement_, column));
}

Connection::Connection(sqlite3* handle) : handle_(handle, sqlite3_close_v2) {}

Result<Connection> Connection::open(const std::filesystem::path& file, IfAbsent if_absent) {
  const int flags =
      SQLITE_OPEN_READWRITE | (if_absent == IfAbsent::create ? SQLITE_OPEN_CREATE : 0);
  sqlite3* handle = nullptr;
  // The "./" keeps a path that starts with "file:" from being read as a URI.
  const int status = sqlite3_open_v2(("." / file).c_str(), &handle, flags, nullptr);
  Connection connection(handle);
  if (status != SQLITE_OK) return connection.failure();
  sqlite3_busy_timeout(handle, lock_wait_ms);
  return connection;
}

Connection::Statement Connection::prepare(std::string_view statement) const {
  sqlite3_stmt* prepared = nullptr;
  sqlite3_prepare_v2(handle_.get(), statement.data(), static_cast<int>(statement.size()), &prepared,
                     nullptr);
  return {prepared, sqlite3_finalize};
}

Result<void> Connection::run(std::string_view statement, Parameters parameters,
                             const std::function<void(const Row&)>& each_row) {
  // It is out of the cache while it runs, so `each_row` may run the same again.
  const auto cached = prepared_.find(statement);
  Statement owned = cached == prepared_.end() ? prepare(statement)
                                              : std::move(prepared_.extract(cached).mapped());
  if (!owned) return failure();
  sqlite3_stmt* prepared = owned.get();

  int index = 0;
  for (const auto& parameter : parameters) {
    const auto bind = [&](auto value) { return bind_parameter(prepared, ++index, value); };
    if (std::visit(bind, parameter) != SQLITE_OK) return failure();
  }
  int status = sqlite3_step(prepared);
  for (; status == SQLITE_ROW; status = sqlite3_step(prepared)) {
    if (each_row) each_row(Row(prepared));
  }
  if (status != SQLITE_DONE) return failure();
  sqlite3_reset(prepared);
  sqlite3_clear_bindings(prepared);
  // Some pragmas act when they are prepared.
  if (!statement.starts_with("PRAGMA") && prepared_.size() < max_prepared_statements)
    prepared_.emplace(statement, std::move(owned));
  return {};
}

Result<std::int64_t> Connection::number(std::string_view query, Parameters parameters) {
  std::int64_t value = 0;
  return run(query, parameters, [&](const Row& row) { value = row.integer(0); }).map([&] {
    return value;
  });
}

Result<void> Connection::run_script(const char* statements) {
  if (sqlite3_exec(handle_.get(), statements, nullptr, nullptr, nullptr) != SQLITE_OK) {
    return failure();
  }
  return {};
}

Result<void> Connection::transaction(const std::function<Result<void>()>& work) {
  auto outcome = run("BEGIN IMMEDIATE").and_then(work).and_then([&] { return run("COMMIT"); });
  if (!outcome) sqlite3_exec(handle_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
  return outcome;
}

int Connection::rows_changed() const { return sqlite3_changes(handle_.get()); }

bool Connection::has_moved() const {
  int moved = 0;
  sqlite3_file_control(handle_.get(), "main", SQLITE_FCNTL_HAS_MOVED, &moved);
  return moved != 0;
}

tl::unexpected<Error> Connection::failure() {
  const int code = sqlite3_errcode(handle_.get());
  found_damage_ = found_damage_ || code == SQLITE_NOTADB || code == SQLITE_CORRUPT;
  std::string message = sqlite3_errmsg(handle_.get());
  const int cause = sqlite3_system_errno(handle_.get());
  if (code == SQLITE_IOERR && cause != 0) {
    message += " (" + std::generic_category().message(cause) + ")";
  }
  return fail(std::move(message));
}

}  // namespace tiptoe::storage
