#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <initializer_list>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "common/result.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace tiptoe::storage {

class Row {
 public:
  explicit Row(sqlite3_stmt* statement) : statement_(statement) {}

  std::int64_t integer(int column) const;
  std::string text(int column) const;

 private:
  sqlite3_stmt* statement_;
};

/// One SQLite connection, for one thread at a time. Values reach a query only as parameters.
class Connection {
 public:
  using Parameters = std::initializer_list<std::variant<std::int64_t, std::string_view>>;
  enum class IfAbsent : std::uint8_t { create, fail };

  static Result<Connection> open(const std::filesystem::path& file, IfAbsent if_absent);

  Result<void> run(std::string_view statement, Parameters parameters = {},
                   const std::function<void(const Row&)>& each_row = {});
  /// The first column of the last row, or 0 where there is none.
  Result<std::int64_t> number(std::string_view query, Parameters parameters = {});
  Result<void> run_script(const char* statements);
  /// Keeps all that `work` wrote, on the disk, or none of it.
  Result<void> transaction(const std::function<Result<void>()>& work);

  int rows_changed() const;
  /// Whether the file has been deleted, renamed or replaced since it was opened.
  bool has_moved() const;
  /// Whether a call has failed because the file is damaged or is no database.
  bool found_damage() const { return found_damage_; }

 private:
  using Statement = std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)>;

  explicit Connection(sqlite3* handle);
  Statement prepare(std::string_view statement) const;
  tl::unexpected<Error> failure();

  std::unique_ptr<sqlite3, int (*)(sqlite3*)> handle_;
  // Preparing a write, with its triggers, takes longer than running it.
  std::map<std::string, Statement, std::less<>> prepared_;
  bool found_damage_ = false;
};

/// Texts as one parameter, which a query takes apart with json_each.
std::string json_list(std::span<const std::string> texts);

template <class Value>
Result<Value> on_success(const Result<void>& outcome, Value& value) {
  if (!outcome) return tl::unexpected(outcome.error());
  return std::move(value);
}

}  // namespace tiptoe::storage
