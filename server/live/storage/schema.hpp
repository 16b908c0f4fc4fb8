#pragma once

#include <span>

#include "server/live/storage/sqlite.hpp"

namespace tiptoe::storage {

/// Script i takes a database from schema version i to i + 1. A released one never changes.
using Migrations = std::span<const char* const>;
Migrations migrations();

struct OpenError {
  std::string message;
  bool refused = false;  ///< The file is not one that we may change, so trying again is no use.
};

/// Reads the schema version, which is 0 for an empty file, and writes nothing.
tl::expected<int, OpenError> schema_version(Connection& connection, Migrations known);

/// Brings a database up to date in one transaction.
tl::expected<void, OpenError> migrate(Connection& connection, Migrations known);

}  // namespace tiptoe::storage
