#include "server/tools/editor/trial.hpp"

namespace tiptoe::editor {
namespace {

RoundSetup starting_at(RoundSetup setup, std::optional<Vec3> start) {
  if (start) setup.player_starts = {start};
  return setup;
}

/// The spawn stays where it is, so a catch leads back there as it will in a kept test.
class RulesFromHere final : public Rules {
 public:
  RulesFromHere(std::shared_ptr<const Rules> real, std::optional<Vec3> start)
      : real_(std::move(real)), start_(start) {}

  const Map& map() const override { return real_->map(); }
  const Stage& stage() const override { return real_->stage(); }
  std::vector<MapProblem> problems() const override { return real_->problems(); }
  std::vector<std::string> meaning() const override { return real_->meaning(); }
  std::unique_ptr<Minigame> start(const RoundSetup& setup) const override {
    return real_->start(starting_at(setup, start_));
  }

 private:
  std::shared_ptr<const Rules> real_;
  std::optional<Vec3> start_;
};

}  // namespace

class Trial::Tape final : public rounds::RoundObserver {
 public:
  Tape(std::shared_ptr<Trial> trial, RoundSetup setup)
      : trial_(std::move(trial)), setup_(std::move(setup)) {}

  std::string replay_id() const override { return ""; }
  void name_seat(int /*seat*/, const std::string& /*name*/) override {}
  void list_hot_memory(HotMemory& /*hot*/) const override {}

  void record_tick(std::span<const SeatInput> seats, const RoundState& state,
                   const rounds::RoundEncoder& /*encoder*/) override {
    const std::scoped_lock lock(trial_->mutex_);
    if (trial_->is_stopped_) return;
    scenario::Script& played = trial_->played_;
    if (state.tick == 1) played = {.game = played.game, .setup = setup_};
    played.add_tick(seats);
  }

 private:
  std::shared_ptr<Trial> trial_;
  RoundSetup setup_;
};

Trial::Trial(const config::Game& game, std::optional<Vec3> start)
    : start_(start), played_{.game = game} {
  auto from_here = std::make_shared<config::Game>(game);
  from_here->rules = std::make_shared<RulesFromHere>(game.rules, start);
  game_ = std::move(from_here);
}

std::unique_ptr<rounds::RoundObserver> Trial::observe(const RoundSetup& setup) {
  return std::make_unique<Tape>(shared_from_this(), starting_at(setup, start_));
}

void Trial::stop() {
  const std::scoped_lock lock(mutex_);
  is_stopped_ = true;
}

scenario::Script Trial::played() const {
  const std::scoped_lock lock(mutex_);
  return played_;
}

}  // namespace tiptoe::editor
