#include "server/live/archive/routes.hpp"

#include "server/live/archive/replay_id.hpp"

namespace tiptoe::replay {
namespace {

net::Response download_response(const std::string& id, Download download) {
  using Status = Download::Status;
  switch (download.status) {
    case Status::found:
      // Only a well-formed id is found, so it is safe in a header.
      return {200,
              "application/octet-stream",
              std::move(download.bytes),
              {{"Content-Disposition", "attachment; filename=\"tiptoe-" + id + ".replay\""}}};
    case Status::expired:
      return net::error_response(
          410, "This replay has expired. The server keeps ranked rounds and the newest others.",
          "expired");
    case Status::not_saved:
      return net::error_response(404, "The server could not save this round to its disk.",
                                 "not_saved");
    case Status::busy:
      return net::busy_response("Many replays are being fetched. Try again in a moment.");
    case Status::unreadable:
      return net::error_response(500, "The server cannot read this replay from its disk.",
                                 "unreadable");
    case Status::unknown:
      break;
  }
  return net::error_response(404, "There is no such replay. Check that the link is whole.",
                             "no_such_replay");
}

}  // namespace

void mount(net::Router& router, Archive& archive, IsElsewhere is_elsewhere) {
  const auto download = [&archive, is_elsewhere = std::move(is_elsewhere)](
                            const net::Request& request, net::Reply reply) {
    // The proxy sends another node's replay here only while that node is down.
    const bool is_away = is_elsewhere && is_replay_id(request.rest) && is_elsewhere(request.rest);
    archive.download(
        request.rest, [id = request.rest, is_away, reply = std::move(reply)](Download found) {
          if (is_away && found.status != Download::Status::found) {
            return reply(net::error_response(
                503, "The machine that keeps this replay is away. Try again later.", "node_away"));
          }
          reply(download_response(id, std::move(found)));
        });
  };
  router.add("GET", "/api/replays/*", download);
}

}  // namespace tiptoe::replay
