#include <algorithm>

#include "server/base/log.hpp"
#include "server/base/text.hpp"
#include "server/live/admin/routes.hpp"
#include "server/live/archive/archive.hpp"
#include "server/live/storage/store.hpp"

// No reply or log line here repeats the name.
namespace tiptoe::admin {
namespace {

/// Whether a room or a note has it. The times and the recordings tell as they are changed.
bool is_in_memory(const Backend& backend, const std::string& name,
                  const std::vector<rooms::RoomView>& rooms) {
  const auto erasure = storage::Erasures::of(name);
  const auto is_named = [&](const auto& member) { return erasure.cover(member.name, 0); };
  return backend.store.notes().is_touched_by(erasure) ||
         std::ranges::any_of(rooms, [&](const rooms::RoomView& view) {
           return std::ranges::any_of(view.room.members, is_named);
         });
}

/// Once the database is done. `may_be_elsewhere` keeps it from saying that nothing had the name.
void finish_erasing(const Backend& backend, int times, bool may_be_elsewhere,
                    const net::Reply& reply) {
  backend.keep_up();
  backend.archive.await_erasures([=](const replay::EraseProgress& recordings) {
    if (times == 0 && recordings.changed == 0 && recordings.left == 0 && !may_be_elsewhere)
      return reply(not_found({"Nothing that the server keeps has that name."}));
    log::info("admin: erased a name");
    reply(ok({{"changed", times},
              {"recordings", recordings.changed},
              {"recordings_left", recordings.left}}));
  });
}

void erase_name(const Backend& backend, const net::Request& request, const net::Reply& reply) {
  const Json given = body_member(request, "name");
  if (!given.is_string()) return reply(bad_request(R"(Send {"name": NAME}.)"));
  const auto name = given.get<std::string>();
  if (clean_text(name, 1).empty()) return reply(bad_request("A name cannot be blank."));

  backend.control.list_rooms([&backend, name, reply](const auto& rooms) {
    const bool may_be_elsewhere =
        !backend.node.empty() || !rooms || is_in_memory(backend, name, *rooms);
    backend.store.remove_name(name, [=, &backend](const Result<int>& times) {
      if (!times) return reply(storage_failure(times.error()));
      backend.control.post(
          [=, &backend] { finish_erasing(backend, *times, may_be_elsewhere, reply); });
    });
  });
}

}  // namespace

void add_erasure_routes(net::Router& router, const Backend& backend) {
  router.add("POST", "/api/admin/remove-name", std::bind_front(erase_name, std::cref(backend)));
}

}  // namespace tiptoe::admin
