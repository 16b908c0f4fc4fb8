#pragma once

#include <filesystem>

#include "server/base/metrics.hpp"
#include "server/base/worker.hpp"
#include "server/live/cluster/lease.hpp"
#include "server/live/cluster/placement.hpp"
#include "server/live/cluster/result_sync.hpp"

namespace tiptoe::rooms {
class Lobby;
}

namespace tiptoe::cluster {

struct Membership {
  RedisUrl url;
  std::unique_ptr<Lease> lease;
};

/// Waits for Redis to grant an id. With no `wanted_id` it is the one that the data folder had last,
/// so that links to its replays stay good, or else a new one.
Started<Membership> join(std::string_view redis_url, std::string wanted_id,
                         const std::filesystem::path& data_folder);
/// For the next `join`. Call it only once the folder is known to be this node's own.
void remember_id(const std::filesystem::path& data_folder, const std::string& id);

/// The cluster as a node last saw it.
struct Outlook {
  std::vector<Report> nodes;
  std::vector<std::string> differences;
  std::optional<std::string> lease_problem;
  std::optional<std::string> results_problem;
};

/// A server's part in a cluster. It is for the network thread, and no call waits: the lease and the
/// results each have a thread and a connection, so that a slow disk cannot cost the lease. Each
/// `done` is called once, on any thread, unless the node is destroyed first.
class Node final : public Placement {
 public:
  template <class Value>
  using Done = std::function<void(Result<Value>)>;

  Node(Membership membership, const rooms::Lobby& lobby, storage::Store& store,
       monitoring::Metrics& metrics);
  /// Delivers the last results.
  ~Node() override;

  const std::string& id() const { return lease_->id(); }
  Outlook outlook() const;

  /// Fails if the database is a copy of another node's. Then it collects the notes, so that no
  /// erasure or ban that it missed is unknown once it serves. It waits, so call it before the first
  /// beat.
  Result<void> claim_database();

  /// Call it every `heartbeat_interval`.
  void beat();

  bool is_alone() const override { return false; }
  bool is_elsewhere(std::string_view code_or_replay_id) const override;
  bool has_vacancy_elsewhere() const override;
  void promise_seat(std::string game, const Answer& answer) override;
  void describe_room(std::string code, const Answer& answer) override;

  void totals(const Done<std::vector<storage::GameTotals>>& done);

 private:
  template <class Value, class Work>
  void ask(Worker& worker, Work work, const Done<Value>& done);
  void renew(const Report& report, rooms::Listings listings);
  void exchange_results();
  /// With the mutex held.
  void set_gauges();

  const rooms::Lobby& lobby_;
  std::unique_ptr<Lease> lease_;
  ResultSync result_sync_;
  monitoring::Gauge& connected_;
  monitoring::Gauge& live_nodes_;
  monitoring::Gauge& differences_;

  mutable std::mutex mutex_;
  Outlook outlook_;
  std::atomic<bool> renewing_ = false;
  std::atomic<bool> exchanging_ = false;

  std::optional<Worker> lease_worker_;
  std::optional<Worker> results_worker_;
};

}  // namespace tiptoe::cluster
