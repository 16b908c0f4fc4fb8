#include "server/rounds/seat_bots/hide_and_seek.hpp"

#include "server/rounds/seat_bots/hider.hpp"
#include "server/rounds/seat_bots/mindless.hpp"
#include "server/rounds/seat_bots/seeker.hpp"

namespace tiptoe::bots {
namespace {

/// A hider who is found begins afresh, and so forgets where the others are.
class HiderOrSeeker final : public SeatBot {
 public:
  HiderOrSeeker(std::array<SeatBotMaker, 2> makers, int seat, RoundSetup setup)
      : makers_(std::move(makers)), seat_(seat), setup_(std::move(setup)) {}

  SeatInput act(const RoundView& view) override {
    const int role = view.state.role_of(seat_) == lead_role ? lead_role : crowd_role;
    if (role != role_) bot_ = makers_[role](seat_, setup_);
    role_ = role;
    return bot_->act(view);
  }

 private:
  std::array<SeatBotMaker, 2> makers_;  // By role.
  int seat_;
  RoundSetup setup_;
  int role_ = nobody;
  std::unique_ptr<SeatBot> bot_;
};

SeatBotMaker in_either_role(const SeatBotMaker& hiders, const SeatBotMaker& seekers) {
  return [makers = std::array{hiders, seekers}](int seat, const RoundSetup& setup) {
    return std::make_unique<HiderOrSeeker>(makers, seat, setup);
  };
}

SeatBotMaker hiders_on(const Rules& rules, const std::shared_ptr<const NavGraph>& graph) {
  return [&role = rules.stage().roles[crowd_role], graph](int seat, const RoundSetup& setup) {
    return std::make_unique<Hider>(role, graph, seat, setup);
  };
}

SeatBotMaker seekers_on(const Rules& rules, const std::shared_ptr<const NavGraph>& graph,
                        SeekerStyle style) {
  return [&rules, graph, style](int seat, const RoundSetup& setup) {
    return std::make_unique<Seeker>(rules, style, graph, seat, setup);
  };
}

}  // namespace

SeatBotMaker hiders_and_seekers(const Rules& rules) {
  if (rules.stage().roles.empty()) return {};
  const auto graph = walkable_places(rules.map(), rules.stage().roles[lead_role].player);
  return in_either_role(hiders_on(rules, graph), seekers_on(rules, graph, SeekerStyle::thorough));
}

std::vector<LazyPlay> lazy_hide_and_seek_plays(const Rules& rules) {
  if (rules.stage().roles.empty()) return {};
  const auto graph = walkable_places(rules.map(), rules.stage().roles[lead_role].player);
  const SeatBotMaker seekers = seekers_on(rules, graph, SeekerStyle::thorough);
  return {
      {"sitter", crowd_role, in_either_role(holders_of({}), seekers)},
      {"lapper", crowd_role, in_either_role(circlers(rules.map().spawn, 6, false), seekers)},
      {"guesser", lead_role,
       in_either_role(hiders_on(rules, graph), seekers_on(rules, graph, SeekerStyle::guesser))}};
}

}  // namespace tiptoe::bots
