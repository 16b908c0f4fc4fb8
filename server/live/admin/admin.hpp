#pragma once

#include <optional>
#include <string>

#include "common/result.hpp"
#include "server/live/admin/backend.hpp"
#include "server/live/admin/bans.hpp"
#include "server/live/admin/history.hpp"
#include "server/live/admin/shared_games.hpp"
#include "server/net/allowance.hpp"

namespace tiptoe::admin {

/// The API under /api/admin/. It is for the network thread, and must outlive its router.
class Admin {
 public:
  /// `node` is its id in a cluster, and empty for a server that is alone.
  Admin(Control& control, storage::Store& store, replay::Archive& archive,
        monitoring::Metrics& metrics, const std::string& node = {});
  Admin(const Admin&) = delete;
  Admin& operator=(const Admin&) = delete;

  void mount(net::Router& router);
  /// Whatever is added here is behind the token too.
  net::Router& routes() { return routes_; }

  /// Carries out what operators have decided, on any node: erasures, bans, saved games and how long
  /// things are kept. Call it before serving, and then a few times a second.
  void keep_up();
  bool is_banned(std::string_view browser_secret, std::string_view address) {
    return bans_.banned()->includes(browser_secret, address);
  }

  /// Adds a point to the charts. Call it once a second.
  void sample() { history_.sample(backend_.metrics); }
  /// Call it after each reload, so that the page can say why an edit was not taken.
  void note_reload(const Result<void>& outcome);

 private:
  /// The answer for a request that may not pass.
  std::optional<net::Response> refusal_of(const net::Request& request);
  net::Response status() const;
  void forget_erased_names();
  void send_off_the_banned();
  void apply_ages();

  Bans bans_;
  SharedGames shared_games_;
  Backend backend_;
  // As the rooms last had them.
  std::shared_ptr<const storage::Erasures> erasures_;
  std::shared_ptr<const Banned> banned_;
  net::Router routes_;  ///< Reached only past the token check, so no route can be left open.
  net::Allowance wrong_tokens_;
  History history_;
  std::optional<std::string> config_problem_;
};

/// The public GET /api/leaderboards/GAME.
void mount_leaderboards(net::Router& router, Control& control, storage::Store& store);

}  // namespace tiptoe::admin
