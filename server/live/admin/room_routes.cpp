#include <algorithm>
#include <mutex>

#include "protocol/codec.hpp"
#include "server/base/log.hpp"
#include "server/base/text.hpp"
#include "server/live/admin/room_json.hpp"
#include "server/live/rooms/active_config.hpp"

namespace tiptoe::admin {
namespace {

constexpr std::size_t max_listed_rooms = 200;
constexpr std::ptrdiff_t max_announcement_letters = 200;

/// The games of the rooms that were looked at. A round keeps its rules through a reload, so the
/// offered games would not do.
class ViewedGames {
 public:
  void note(const std::shared_ptr<const config::Game>& game) {
    const std::scoped_lock lock(mutex_);
    std::erase_if(by_rules_hash_, [](const auto& entry) { return entry.second.expired(); });
    by_rules_hash_[game->rules_hash] = game;
  }

  std::shared_ptr<const config::Game> find(const std::string& rules_hash) {
    const std::scoped_lock lock(mutex_);
    const auto found = by_rules_hash_.find(rules_hash);
    return found == by_rules_hash_.end() ? nullptr : found->second.lock();
  }

 private:
  std::mutex mutex_;
  std::map<std::string, std::weak_ptr<const config::Game>> by_rules_hash_;
};

bool room_matches(const rooms::RoomView& view, std::string_view folded_search) {
  const auto mentions = [&](std::string_view text) {
    return folded(text).find(folded_search) != std::string::npos;
  };
  return folded_search.empty() || mentions(view.room.code) || mentions(view.game->name) ||
         mentions(view.game->title) ||
         std::ranges::any_of(view.room.members, mentions, &protocol::MemberInfo::name);
}

Json room_list(const std::vector<rooms::RoomView>& views, std::string_view folded_search) {
  Json listed = Json::array();
  int total = 0;
  for (const rooms::RoomView& view : views) {
    if (!room_matches(view, folded_search)) continue;
    ++total;
    if (listed.size() < max_listed_rooms) listed.push_back(room_summary(view));
  }
  return {{"total", total}, {"rooms", std::move(listed)}};
}

/// The packets that a player gets: the stage, then every chunk.
net::Response map_packets(const config::Game& game, int tick_rate) {
  const protocol::Bytes start = protocol::encode(rounds::start_game_of(game, tick_rate));
  std::string body(start.begin(), start.end());
  // A reader of version 1 could not skip these, so they go only with a game that it cannot show
  // anyway.
  if (rounds::extensions_needed_by(game).any()) {
    for (const rounds::Detail& detail : rounds::details_of(game)) body += detail.packet;
  }
  for (const rounds::EncodedChunk& chunk : rounds::encode_chunks(game.map->world)) {
    body.append(chunk.packet.begin(), chunk.packet.end());
  }
  return {.content_type = "application/octet-stream", .body = std::move(body)};
}

/// Answers the request once the room has acted, and logs what was done.
Control::Done<void> then_report(const net::Reply& reply, std::string deed) {
  return [reply, deed = std::move(deed)](const Result<void>& outcome) {
    if (!outcome) return reply(not_found(outcome.error()));
    log::info("admin: {}", deed);
    reply(ok());
  };
}

void kick_member(Control& control, const net::Request& request, const net::Reply& reply) {
  const Json room = body_member(request, "room");
  const auto id = member_id_in(request);
  if (!room.is_string() || !id) {
    return reply(bad_request(R"(Send {"room": CODE, "member": ID}.)"));
  }
  const auto code = room.get<std::string>();
  control.kick(code, *id,
               then_report(reply, fmt::format("kicked member {} of room {}", *id, code)));
}

void announce_text(Control& control, const net::Request& request, const net::Reply& reply) {
  const Json room = body_member(request, "room");
  const Json words = body_member(request, "text");
  if (!words.is_string() || !(room.is_null() || room.is_string())) {
    return reply(bad_request(R"(Send {"text": TEXT}, with "room": CODE to tell only one room.)"));
  }
  const auto text = words.get<std::string>();
  if (clean_text(text, 1).empty()) return reply(bad_request("An announcement cannot be blank."));
  const auto letters = std::ranges::count_if(text, [](char byte) { return (byte & 0xc0) != 0x80; });
  if (letters > max_announcement_letters) {
    return reply(bad_request(
        fmt::format("An announcement has 1 to {} characters.", max_announcement_letters)));
  }
  const std::string code = room.is_null() ? "" : room.get<std::string>();
  const std::string audience = code.empty() ? "every room" : "room " + code;
  control.announce(code, text, then_report(reply, fmt::format("told {}: {}", audience, text)));
}

void add_viewing_routes(net::Router& router, Control& control) {
  const auto viewed = std::make_shared<ViewedGames>();
  router.add("GET", "/api/admin/rooms", [&](const net::Request& request, const net::Reply& reply) {
    control.list_rooms([reply, search = folded(request.parameter("search"))](const auto& all) {
      reply(all ? ok(room_list(*all, search)) : not_found(all.error()));
    });
  });
  router.add("GET", "/api/admin/rooms/*",
             [&control, viewed](const net::Request& request, const net::Reply& reply) {
               control.view_room(request.rest, [viewed, reply](const auto& view) {
                 if (!view) return reply(not_found(view.error()));
                 viewed->note(view->game);
                 reply(ok(room_detail(*view)));
               });
             });
  router.add("GET", "/api/admin/maps/*",
             [&control, viewed](const net::Request& request, const net::Reply& reply) {
               const auto game = viewed->find(request.rest);
               if (!game) return reply(not_found({"No room that was viewed has those rules."}));
               const auto encode = [game, reply, tick_rate = control.settings().tick_rate] {
                 reply(map_packets(*game, tick_rate));
               };
               if (!control.in_background(encode)) reply(net::busy_response());
             });
}

}  // namespace

void add_room_routes(net::Router& router, const Backend& backend) {
  Control& control = backend.control;
  add_viewing_routes(router, control);
  router.add("POST", "/api/admin/kick", std::bind_front(kick_member, std::ref(control)));
  router.add("POST", "/api/admin/announce", std::bind_front(announce_text, std::ref(control)));
  router.add("DELETE", "/api/admin/rooms/*",
             [&control](const net::Request& request, const net::Reply& reply) {
               control.close_room(request.rest, then_report(reply, "closed room " + request.rest));
             });
}

}  // namespace tiptoe::admin
