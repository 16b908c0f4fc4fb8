#pragma once

#include <optional>
#include <string>

#include "common/result.hpp"
#include "server/live/admin/backend.hpp"
#include "server/live/admin/history.hpp"
#include "server/net/allowance.hpp"

namespace tiptoe::admin {

/// The API under /api/admin/. It is for the network thread, and must outlive its router.
class Admin {
 public:
  /// Says why recordings are not being saved, while that is so.
  using ReplayProblem = std::function<std::optional<std::string>()>;

  Admin(Control& control, storage::Store& store, monitoring::Metrics& metrics,
        ReplayProblem replay_problem = {});
  Admin(const Admin&) = delete;
  Admin& operator=(const Admin&) = delete;

  void mount(net::Router& router);
  /// Whatever is added here is behind the token too.
  net::Router& routes() { return routes_; }

  /// Adds a point to the charts. Call it once a second.
  void sample() { history_.sample(backend_.metrics); }
  /// Call it after each reload, so that the page can say why an edit was not taken.
  void note_reload(const Result<void>& outcome);

 private:
  /// The answer for a request that may not pass.
  std::optional<net::Response> refusal_of(const net::Request& request);
  net::Response status() const;

  Backend backend_;
  ReplayProblem replay_problem_;
  net::Router routes_;  ///< Reached only past the token check, so no route can be left open.
  net::Allowance wrong_tokens_;
  History history_;
  std::optional<std::string> config_problem_;
};

/// The public GET /api/leaderboards/GAME.
void mount_leaderboards(net::Router& router, Control& control, storage::Store& store);

}  // namespace tiptoe::admin
