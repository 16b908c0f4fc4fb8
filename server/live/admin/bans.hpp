#pragma once

#include <chrono>
#include <set>

#include "server/live/storage/notebook.hpp"

namespace tiptoe::admin {

struct Ban {
  std::string id;
  std::string name;     ///< Only for the operator to know it by.
  std::string browser;  ///< A hash of its secret. Empty for a client that gave none.
  std::string address;  ///< Empty unless the operator chose to ban that too.
  std::int64_t from_unix_ms = 0;
  std::int64_t until_unix_ms = 0;
};

/// Who is banned at one moment.
class Banned {
 public:
  explicit Banned(const std::vector<Ban>& bans = {});

  bool includes(std::string_view browser_secret, std::string_view address) const;

 private:
  std::set<std::string, std::less<>> browsers_;
  std::set<std::string, std::less<>> addresses_;
};

/// The bans of a server or a cluster, which are notes. For one thread.
class Bans {
 public:
  explicit Bans(storage::Notebook& notes) : notes_(notes) {}

  Ban add(std::string name, std::string_view browser_secret, std::string address,
          std::chrono::milliseconds length);
  /// False if there is no such ban.
  bool lift(const std::string& id);
  /// Newest first.
  std::vector<Ban> list() const;

  /// The same object until a ban begins or ends.
  const std::shared_ptr<const Banned>& banned();

 private:
  storage::Notebook& notes_;
  std::uint64_t version_ = 0;
  std::shared_ptr<const Banned> banned_ = std::make_shared<Banned>();
};

}  // namespace tiptoe::admin
