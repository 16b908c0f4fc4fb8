#include <algorithm>

#include "server/base/log.hpp"
#include "server/live/admin/bans.hpp"
#include "server/live/admin/routes.hpp"
#include "server/live/storage/store.hpp"

namespace tiptoe::admin {
namespace {

constexpr double max_ban_minutes = 365 * 24 * 60;

struct BanOrder {
  std::string room;
  std::uint32_t member = 0;
  double minutes = 0;
  bool with_address = false;
};

Result<BanOrder> ban_order_in(const net::Request& request) {
  const Json room = body_member(request, "room");
  const auto member = member_id_in(request);
  const Json minutes = body_member(request, "minutes");
  const Json address = body_member(request, "address");
  if (!room.is_string() || !member || !minutes.is_number() ||
      !(address.is_null() || address.is_boolean())) {
    return fail(R"(Send {"room": CODE, "member": ID, "minutes": N}, )"
                R"(with "address": true to ban all who share their address.)");
  }
  if (minutes <= 0 || minutes > max_ban_minutes)
    return fail(fmt::format("A ban lasts over 0 minutes, and at most {}.", max_ban_minutes));
  return BanOrder{room.get<std::string>(), *member, minutes.get<double>(), address == true};
}

Json ban_json(const Ban& ban) {
  return {{"id", ban.id},
          {"name", ban.name},
          {"address", ban.address.empty() ? Json() : Json(ban.address)},
          {"from_unix_ms", ban.from_unix_ms},
          {"until_unix_ms", ban.until_unix_ms}};
}

void reply_once_saved(const Backend& backend, const net::Reply& reply, Json body) {
  backend.store.save_notes([reply, body = std::move(body)](const Result<void>& saved) {
    if (saved) return reply(ok(body));
    reply(net::error_response(
        503, "It is in force, but a restart may undo it: " + saved.error().message, "storage"));
  });
}

void ban_in_room(const Backend& backend, const BanOrder& order, const rooms::RoomView& view,
                 const net::Reply& reply) {
  const auto member = std::ranges::find(view.room.members, order.member, &protocol::MemberInfo::id);
  const auto origin = std::ranges::find(view.origins, order.member, &rooms::Origin::member);
  if (member == view.room.members.end() || origin == view.origins.end() ||
      (origin->browser.empty() && origin->address.empty())) {
    return reply(not_found({"That room has no such player."}));
  }
  if (origin->browser.empty() && !order.with_address) {
    return reply(net::error_response(
        409, "That player's client gave no browser secret, so only their address can be banned.",
        "no_browser"));
  }
  const auto length = std::chrono::ceil<std::chrono::milliseconds>(
      std::chrono::duration<double, std::ratio<60>>(order.minutes));
  const Ban ban = backend.bans.add(member->name, origin->browser,
                                   order.with_address ? origin->address : "", length);
  log::info("admin: banned member {} of room {} for {} minutes, as ban {}", order.member,
            view.room.code, order.minutes, ban.id);
  backend.keep_up();
  reply_once_saved(backend, reply, ban_json(ban));
}

void post_ban(const Backend& backend, const net::Request& request, const net::Reply& reply) {
  const Result<BanOrder> order = ban_order_in(request);
  if (!order) return reply(bad_request(order.error().message));
  backend.control.view_room(order->room, [&backend, order = *order, reply](const auto& view) {
    if (!view) return reply(not_found(view.error()));
    backend.control.post(
        [&backend, order, view = *view, reply] { ban_in_room(backend, order, view, reply); });
  });
}

void list_bans(const Backend& backend, const net::Request& /*request*/, const net::Reply& reply) {
  Json listed = Json::array();
  for (const Ban& ban : backend.bans.list()) listed.push_back(ban_json(ban));
  reply(ok({{"bans", std::move(listed)}}));
}

void lift_ban(const Backend& backend, const net::Request& request, const net::Reply& reply) {
  if (!backend.bans.lift(request.rest))
    return reply(not_found({"There is no such ban. It may have ended."}));
  log::info("admin: lifted ban {}", request.rest);
  reply_once_saved(backend, reply, Json::object());
}

}  // namespace

void add_ban_routes(net::Router& router, const Backend& backend) {
  router.add("GET", "/api/admin/bans", std::bind_front(list_bans, std::cref(backend)));
  router.add("POST", "/api/admin/bans", std::bind_front(post_ban, std::cref(backend)));
  router.add("DELETE", "/api/admin/bans/*", std::bind_front(lift_ban, std::cref(backend)));
}

}  // namespace tiptoe::admin
