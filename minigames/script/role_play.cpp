#include "minigames/script/role_play.hpp"

#include <utility>

#include "minigames/censor.hpp"

namespace tiptoe::script {
namespace {

// A lookout's margin allows for two who run at each other, and a block keeps still.
constexpr double seconds_between_looks_round = 0.2;

double top_speed_of(const Role& role) {
  return std::max(role.player.walk_speed, role.player.sprint_speed);
}

}  // namespace

RolePlay::RolePlay(const ScriptRules& rules, Director& round, int seats)
    : rules_(rules),
      sheets_(rules.program->roles),
      round_(round),
      audiences_(sheets_.size()),
      cuts_(sheets_.size()) {
  round.now().standings.resize(seats);
  if (sheets_.empty()) return;
  round.cast(rules.stage().roles);
  disguises_.resize(seats);
  cameras_.resize(seats);
  for (int role = 0; role < std::ssize(sheets_); ++role) {
    top_speed_of_roles_ = std::max(top_speed_of_roles_, top_speed_of(rules.stage().roles[role]));
    if (sheets_[role].sees_only_its_screen)
      audiences_[role].emplace(role, rules.map().world, round.now());
  }
}

void RolePlay::settle_disguises() {
  RoundState& now = round_.now();
  for (int seat = 0; seat < std::ssize(disguises_); ++seat) {
    const int ticks = round_.pace().at_least_one_tick(sheets_[now.role_of(seat)].settle_seconds);
    disguises_[seat].follow(now.players[seat], now.standings[seat], ticks, round_.machinery());
  }
}

void RolePlay::aim_cameras() {
  RoundState& now = round_.now();
  for (int seat = 0; seat < std::ssize(cameras_); ++seat) {
    PlayerState& player = now.players[seat];
    const std::optional<OverheadCamera>& camera = sheets_[now.role_of(seat)].camera;
    if (camera && player.present)
      player.camera = cameras_[seat] =
          camera->direct(round_.machinery().world(), 0, player.body.position);
  }
}

void RolePlay::tell_audiences() {
  const RoundState& now = round_.now();
  for (int role = 0; role < std::ssize(audiences_); ++role) {
    if (!audiences_[role]) continue;
    const Role& part = rules_.stage().roles[role];
    lookouts_.clear();
    int cuts = 0;
    for (int seat = 0; seat < std::ssize(now.players); ++seat) {
      if (!round_.in_play(seat) || now.role_of(seat) != role || blindfolded[seat]) continue;
      cuts += 1 + now.players[seat].teleports;
      const double closing_speed =
          top_speed_of(part) * std::max(1.0, now.standings[seat].speed) + top_speed_of_roles_;
      lookouts_.emplace_back(cameras_[seat],
                             raised(now.players[seat].body.position, part.player.head_height),
                             reveal_lead_seconds * closing_speed);
    }
    const bool has_cut = std::exchange(cuts_[role], cuts) != cuts;
    const bool is_due =
        now.tick % round_.pace().at_least_one_tick(seconds_between_looks_round) == 0;
    audiences_[role]->follow(now, round_.machinery().world(), lookouts_, has_cut || is_due);
  }
}

std::optional<RoundView> RolePlay::view(int role) const {
  if (role >= std::ssize(audiences_) || !audiences_[role]) return std::nullopt;
  return audiences_[role]->view();
}

double RolePlay::aim_range(int seat) const {
  return sheets_.empty() ? 0 : sheets_[round_.now().role_of(seat)].aim_range;
}

}  // namespace tiptoe::script
