#pragma once

#include "server/tools/editor/chore.hpp"
#include "server/tools/editor/trial.hpp"
#include "server/tools/editor/workshop.hpp"

namespace tiptoe::editor {

/// Opens a room that plays a trial, and gives its code. The command fills this with live rooms.
using OpenRoom = std::function<Result<std::string>(const std::shared_ptr<Trial>&)>;

/// All that the editor's page asks, under /edit/. It must outlive its router.
class Routes {
 public:
  Routes(Folder folder, OpenRoom open_room)
      : workshop_(std::move(folder)), open_room_(std::move(open_room)) {}

  void mount(net::Router& router);

 private:
  /// A request about the level that its query names. `body` is its JSON.
  struct Call {
    const net::Request& request;
    const config::Field& body;
    Draft& draft;
  };
  /// An error becomes status 422.
  using Answer = Result<net::Response>;
  enum class Body : std::uint8_t { json, file };

  void on_level(net::Router& router, const std::string& action,
                std::function<void(const Call&, const net::Reply&)> handle, Body body = Body::json);
  /// For what starts a round, which a guard who cannot walk his patrol forbids.
  void on_round(net::Router& router, const std::string& action,
                std::function<void(const Call&, const net::Reply&)> handle);
  void mount_levels(net::Router& router);
  void mount_edits(net::Router& router);
  void mount_studies(net::Router& router);
  void mount_trials(net::Router& router);

  Result<Draft*> create(const net::Request& request);
  Answer keep(const Call& call);
  /// Tells the page what the level is now, and keeps its unsaved work.
  net::Response report(const Draft& draft, std::vector<std::string> notes = {}) const;

  Workshop workshop_;
  OpenRoom open_room_;
  std::shared_ptr<Trial> trial_;
  Chore traps_;
  Chore heat_;
  Chore bots_;
  Chore watch_;
};

/// Hands `inner` the requests whose paths begin with "/" and the secret, less that, and refuses all
/// others. So every relative address of a page holds the secret, and no other site can guess one.
void mount_behind_secret(net::Router& outer, std::string secret, const net::Router& inner);

}  // namespace tiptoe::editor
