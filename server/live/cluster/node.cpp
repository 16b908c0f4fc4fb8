#include "server/live/cluster/node.hpp"

#include <algorithm>

#include "protocol/packets.hpp"
#include "server/base/log.hpp"
#include "server/live/rooms/lobby.hpp"
#include "server/live/rooms/names.hpp"

namespace tiptoe::cluster {
namespace {

// Few, because a heartbeat waits behind them.
constexpr std::size_t max_waiting_questions = 128;

Report report_on(const std::string& id, const rooms::Lobby& lobby, const rooms::Listings& rooms) {
  Report report{.node = id,
                .version = TIPTOE_VERSION,
                .protocol = protocol::version,
                .tick_rate = lobby.active().settings.tick_rate,
                .rooms = std::ssize(rooms),
                .tick_load = lobby.busiest_load(),
                .draining = lobby.draining(),
                .has_vacancy = lobby.has_vacancy()};
  for (const auto& served : lobby.active().games) {
    const config::Game& game = *served->game;
    report.games[game.name] = game.daily ? game.undrawn_hash : game.rules_hash;
  }
  for (const auto& [code, room] : rooms) report.players += room.connected_players;
  return report;
}

/// Logs a problem when it begins and when it ends, not at every try.
template <class Value>
void track(std::optional<std::string>& problem, const Result<Value>& outcome,
           std::string_view meanwhile, std::string_view recovery) {
  if (outcome && problem) log::info("{}", recovery);
  if (!outcome && !problem) log::error("{}; {}", outcome.error().message, meanwhile);
  problem = outcome ? std::nullopt : std::optional(outcome.error().message);
}

}  // namespace

Node::Node(Membership membership, const rooms::Lobby& lobby, storage::Store& store,
           monitoring::Metrics& metrics)
    : lobby_(lobby),
      lease_(std::move(membership.lease)),
      result_sync_(membership.url, lease_->id(), store),
      connected_(metrics.registered.named("tiptoe_cluster_connected",
                                          "1 while rooms and results reach Redis.")),
      live_nodes_(
          metrics.registered.named("tiptoe_cluster_nodes", "Live nodes that this one knows of.")),
      differences_(metrics.registered.named("tiptoe_cluster_differences",
                                            "Ways in which other nodes differ from this one.")),
      lease_worker_(std::in_place, max_waiting_questions),
      results_worker_(std::in_place, max_waiting_questions) {
  connected_.set(1);
}

// NOLINTNEXTLINE(bugprone-exception-escape): it sets keys only in JSON objects of its own making.
Node::~Node() {
  lease_worker_.reset();
  results_worker_.reset();
  if (!result_sync_.exchange()) log::warning("any undelivered results wait for the next start");
}

Outlook Node::outlook() const {
  const std::scoped_lock lock(mutex_);
  return outlook_;
}

Result<void> Node::claim_database() {
  // Any other trouble may pass, and each exchange claims again until it has.
  if (const auto clash = result_sync_.claim_database(); clash && *clash) return fail(**clash);
  static_cast<void>(result_sync_.exchange_notes());
  return {};
}

void Node::beat() {
  if (!renewing_.exchange(true)) {
    rooms::Listings listings = lobby_.listings();
    Report report = report_on(id(), lobby_, listings);
    const bool posted = lease_worker_->post(
        [this, report = std::move(report), listings = std::move(listings)]() mutable {
          renewing_ = false;
          renew(report, std::move(listings));
        });
    if (!posted) renewing_ = false;
  }
  if (!exchanging_.exchange(true) && !results_worker_->post([this] { exchange_results(); })) {
    exchanging_ = false;
  }
}

void Node::renew(const Report& report, rooms::Listings listings) {
  const auto nodes = lease_->renew(report, std::move(listings));
  const std::scoped_lock lock(mutex_);
  track(outlook_.lease_problem, nodes, "rounds go on", "this node's rooms are listed again");
  outlook_.nodes = nodes.value_or(std::vector{report});
  std::vector<std::string> found = differences(report, outlook_.nodes);
  for (const std::string& difference : found) {
    if (std::ranges::count(outlook_.differences, difference) == 0) log::warning("{}", difference);
  }
  outlook_.differences = std::move(found);
  set_gauges();
}

void Node::exchange_results() {
  exchanging_ = false;
  const Result<void> outcome = result_sync_.exchange();
  const std::scoped_lock lock(mutex_);
  track(outlook_.results_problem, outcome, "results wait on this node", "results are shared again");
  set_gauges();
}

void Node::set_gauges() {
  connected_.set(outlook_.lease_problem || outlook_.results_problem ? 0 : 1);
  live_nodes_.set(std::ssize(outlook_.nodes));
  differences_.set(std::ssize(outlook_.differences));
}

bool Node::is_elsewhere(std::string_view code_or_replay_id) const {
  const std::string code = rooms::normal_code(code_or_replay_id);
  return !code.empty() && !code.starts_with(id());
}

bool Node::has_vacancy_elsewhere() const {
  const std::scoped_lock lock(mutex_);
  return std::ranges::any_of(
      outlook_.nodes, [&](const Report& other) { return other.has_vacancy && other.node != id(); });
}

template <class Value, class Work>
void Node::ask(Worker& worker, Work work, const Done<Value>& done) {
  std::unique_lock lock(mutex_);
  const std::optional<std::string> problem = outlook_.lease_problem;
  lock.unlock();
  if (problem) return done(fail(*problem));
  if (!worker.post([work = std::move(work), done] { done(work()); })) {
    done(fail("too many questions wait for Redis"));
  }
}

void Node::promise_seat(std::string game, const Answer& answer) {
  ask(
      *lease_worker_, [this, game = std::move(game)] { return lease_->promise_seat(game); },
      answer);
}

void Node::describe_room(std::string code, const Answer& answer) {
  ask(
      *lease_worker_,
      [this, code = rooms::normal_code(code)] { return lease_->describe_room(code); }, answer);
}

void Node::totals(const Done<std::vector<storage::GameTotals>>& done) {
  ask(*results_worker_, [this] { return result_sync_.totals(); }, done);
}

}  // namespace tiptoe::cluster
