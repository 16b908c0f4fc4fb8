#pragma once

#include "minigames/minigame.hpp"

namespace tiptoe::test {

/// A real game's rules, for a test to change in one respect.
class AlteredRules : public Rules {
 public:
  explicit AlteredRules(std::shared_ptr<const Rules> real)
      : altered_stage(real->stage()), real_(std::move(real)) {}

  const Map& map() const override { return real_->map(); }
  const Stage& stage() const override { return altered_stage; }
  std::vector<MapProblem> problems() const override { return real_->problems(); }
  std::vector<std::string> meaning() const override { return real_->meaning(); }
  std::unique_ptr<Minigame> start(const RoundSetup& setup) const override {
    return real_->start(setup);
  }

  Stage altered_stage;

 private:
  std::shared_ptr<const Rules> real_;
};

}  // namespace tiptoe::test
