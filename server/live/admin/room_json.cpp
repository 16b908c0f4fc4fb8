#include "server/live/admin/room_json.hpp"

#include <algorithm>

namespace tiptoe::admin {
namespace {

Json point_json(const auto& point) { return Json::array({point.x, point.y, point.z}); }

Json index_or_null(int index) { return index < 0 ? Json() : Json(index); }

Json player_json(const PlayerState& player, int seat) {
  const SightVerdict& sight = player.sight;
  return {{"seat", seat},
          {"position", point_json(player.body.position)},
          {"out", player.out},
          {"meter", player.meter},
          {"catches", player.catches},
          {"seen_by", index_or_null(player.seen_by)},
          {"sight_rule", sight_rule_names[static_cast<std::size_t>(sight.rule)]},
          {"crouching", player.gait == Gait::crouch}};
}

Json guard_json(const GuardState& guard) {
  return {{"position", point_json(guard.position)},
          {"yaw_deg", guard.yaw_deg},
          {"state", guard.state},
          {"pose", guard_pose_names[static_cast<std::size_t>(guard.pose)]}};
}

}  // namespace

Json room_summary(const rooms::RoomView& view) {
  Json members = Json::array();
  for (const protocol::MemberInfo& member : view.room.members) {
    members.push_back({{"id", member.id},
                       {"name", member.name},
                       {"seat", index_or_null(member.seat)},
                       {"connected", member.connected},
                       {"bot", std::ranges::count(view.order.bots, member.id) > 0}});
  }
  return {{"code", view.room.code},
          {"game", view.game->name},
          {"title", view.game->title},
          {"rules_hash", view.game->rules_hash},
          {"public", view.room.is_public},
          {"phase", protocol::phase_names[static_cast<std::size_t>(view.room.phase)]},
          {"tick", view.state.tick},
          {"members", std::move(members)}};
}

Json room_detail(const rooms::RoomView& view) {
  Json players = Json::array();
  for (int seat = 0; seat < std::ssize(view.state.players); ++seat) {
    const PlayerState& player = view.state.players[seat];
    if (player.present) players.push_back(player_json(player, seat));
  }
  Json guards = Json::array();
  for (const GuardState& guard : view.state.guards) guards.push_back(guard_json(guard));

  Json detail = room_summary(view);
  detail["objectives_done"] = view.state.objectives_done;
  detail["players"] = std::move(players);
  detail["guards"] = std::move(guards);
  detail["devices"] = Json::array();
  for (const DeviceState& device : view.state.devices)
    detail["devices"].push_back({{"active", device.active}});
  detail["changed_blocks"] = Json::array();
  for (const auto& [at, block] : view.changed_blocks)
    detail["changed_blocks"].push_back({at.x, at.y, at.z, block});
  return detail;
}

}  // namespace tiptoe::admin
