#include "server/live/cluster/lease.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <thread>

#include "config/json/one_line.hpp"
#include "protocol/packets.hpp"
#include "server/base/log.hpp"
#include "server/live/cluster/lease_scripts.hpp"
#include "server/live/rooms/names.hpp"
#include "server/live/rooms/room_view.hpp"
#include "server/live/rooms/services.hpp"

namespace tiptoe::cluster {
namespace {

using namespace std::chrono_literals;

constexpr const char* layout_format = "1";
// Those that a player cannot misread in a room code.
constexpr const char* spare_ids = "ABCDEFGHJKMNPQRSTUVWXYZ23456789";
constexpr std::chrono::milliseconds promise_length = 5s;
constexpr std::chrono::milliseconds heartbeat_overdue = 2500ms;
constexpr std::chrono::milliseconds claim_pause = 200ms;

std::string room_text(const rooms::Listing& room) {
  nlohmann::ordered_json text{
      {"game", room.game},
      {"players", room.players},
      {"seats", room.seats},
      {"spectators", room.spectators},
      {"phase", protocol::phase_names[static_cast<std::size_t>(room.phase)]},
      {"public", room.is_public}};
  if (room.welcomes_strangers()) text["company"] = room.connected_players;
  return config::one_line(text);
}

void append_changes(const rooms::Listings& before, const rooms::Listings& now, Words& words) {
  for (const auto& [code, room] : now) {
    const auto old = before.find(code);
    if (old != before.end() && old->second == room) continue;
    words.insert(words.end(), {code, room_text(room)});
  }
  for (const auto& [code, room] : before) {
    if (!now.contains(code)) words.insert(words.end(), {code, ""});
  }
}

tl::unexpected<Error> id_clash(const std::string& id) {
  return fail("another running node has the id " + id +
              "; give each node its own letter or digit with --node");
}

std::optional<std::string> only_word(const Words& words) {
  return words.empty() ? std::nullopt : std::optional(words.front());
}

}  // namespace

Lease::Lease(const RedisUrl& url, std::chrono::milliseconds length)
    : redis_(url), length_(length), holder_(rooms::make_token(secure_random)) {}

Lease::~Lease() {
  if (!id_.empty()) static_cast<void>(redis_.run(lua::release, {id_, holder_}));
}

Started<std::unique_ptr<Lease>> Lease::claim(const RedisUrl& url, const std::string& wanted_id,
                                             std::chrono::milliseconds length) {
  std::unique_ptr<Lease> lease(new Lease(url, length));
  if (const auto taken = lease->take(rooms::normal_code(wanted_id)); !taken) {
    return tl::unexpected(taken.error());
  }
  return lease;
}

Started<void> Lease::take(const std::string& wanted_id) {
  std::optional<std::int64_t> last_left_ms;
  // It ends, because the other lease either runs out or is seen to be renewed.
  for (;;) {
    const auto reply = redis_.run(lua::claim, {wanted_id, holder_, std::to_string(length_.count()),
                                               layout_format, spare_ids});
    if (!reply) return tl::unexpected(StartError(reply.error(), !redis_.refused_the_url()));
    const std::string& outcome = reply->at(0);
    const std::string& detail = reply->at(1);
    if (outcome == "claimed") {
      id_ = detail;
      return {};
    }
    if (outcome == "exhausted") return fail("every node id has been used; choose one with --node");
    if (outcome == "format") {
      return fail(fmt::format("a newer Tiptoe uses this Redis (format {}; this one knows {})",
                              detail, layout_format));
    }
    const std::int64_t left_ms = std::stoll(detail);
    if (last_left_ms && left_ms >= *last_left_ms) return id_clash(wanted_id);
    if (!last_left_ms) log::info("waiting for the last lease of node {} to run out", wanted_id);
    last_left_ms = left_ms;
    std::this_thread::sleep_for(claim_pause);
  }
}

Result<std::vector<Report>> Lease::renew(const Report& report, rooms::Listings listings) {
  if (std::exchange(failures_seen_, redis_.failures()) != redis_.failures()) sent_.reset();
  Result<Words> reply = send(report, listings);
  sent_.reset();
  if (reply && reply->at(0) == "lapsed") reply = send(report, listings);
  if (!reply) return tl::unexpected(reply.error());
  if (reply->at(0) != "renewed") return id_clash(id_);
  sent_ = std::move(listings);

  std::vector<Report> reports;
  for (const std::string& text : std::span(*reply).subspan(1)) {
    if (auto theirs = Report::parse(text)) reports.push_back(std::move(*theirs));
  }
  std::ranges::sort(reports, {}, &Report::node);
  return reports;
}

Result<Words> Lease::send(const Report& report, const rooms::Listings& listings) {
  Words arguments{id_,
                  holder_,
                  std::to_string(length_.count()),
                  layout_format,
                  report.json(),
                  report.draining ? "" : std::to_string(report.protocol),
                  sent_ ? "" : "whole"};
  const rooms::Listings none;
  append_changes(sent_ ? *sent_ : none, listings, arguments);
  return redis_.run(lua::renew, std::move(arguments));
}

Result<std::optional<std::string>> Lease::promise_seat(const std::string& game) {
  return redis_
      .run(lua::match, {game, std::to_string(protocol::version),
                        std::to_string((length_ - heartbeat_overdue).count()),
                        std::to_string(promise_length.count())})
      .map(only_word);
}

Result<std::optional<std::string>> Lease::describe_room(const std::string& code) {
  return redis_.command({"HGET", "tiptoe:rooms:" + code.substr(0, 1), code})
      .map([](const Words& found) -> std::optional<std::string> {
        auto room = nlohmann::ordered_json::parse(only_word(found).value_or(""), nullptr, false);
        if (!room.is_object()) return std::nullopt;
        room.erase("company");
        return room.dump();
      });
}

}  // namespace tiptoe::cluster
