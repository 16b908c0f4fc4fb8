#include "server/rounds/seat_bots/hide_and_seek.hpp"

#include "server/rounds/seat_bots/hider.hpp"
#include "server/rounds/seat_bots/seeker.hpp"

namespace tiptoe::bots {
namespace {

/// A hider who is found begins afresh, and so forgets where the others are.
class HiderOrSeeker final : public SeatBot {
 public:
  HiderOrSeeker(const Stage& stage, std::shared_ptr<const NavGraph> graph, int seat,
                RoundSetup setup)
      : stage_(stage), graph_(std::move(graph)), seat_(seat), setup_(std::move(setup)) {}

  SeatInput act(const RoundView& view) override {
    const int role = view.state.role_of(seat_);
    if (role != role_ && role == lead_role) {
      bot_ = std::make_unique<Seeker>(stage_, graph_, seat_, setup_);
    } else if (role != role_) {
      bot_ = std::make_unique<Hider>(stage_.roles[role], graph_, seat_, setup_);
    }
    role_ = role;
    return bot_->act(view);
  }

 private:
  const Stage& stage_;
  std::shared_ptr<const NavGraph> graph_;
  int seat_;
  RoundSetup setup_;
  int role_ = nobody;
  std::unique_ptr<SeatBot> bot_;
};

}  // namespace

SeatBotMaker hiders_and_seekers(const Rules& rules) {
  const Stage& stage = rules.stage();
  if (stage.roles.empty()) return {};
  return [&stage, graph = walkable_places(rules.map(), stage.roles[lead_role].player)](
             int seat, const RoundSetup& setup) {
    return std::make_unique<HiderOrSeeker>(stage, graph, seat, setup);
  };
}

}  // namespace tiptoe::bots
