#pragma once

#include "minigames/be_the_cat/settings.hpp"

namespace tiptoe::be_the_cat {

/// One player is the giant cat, and the others untie ropes round him.
class CatRules final : public StealthRules {
 public:
  CatRules(const Settings& settings, const std::shared_ptr<const Map>& map);

  const Settings& settings() const { return settings_; }

  std::vector<MapProblem> problems() const override;
  std::vector<std::string> meaning() const override;
  std::unique_ptr<Minigame> start(const RoundSetup& setup) const override;

 private:
  MapUse map_use() const override { return {.markers = {"cage"}}; }

  Settings settings_;
};

}  // namespace tiptoe::be_the_cat
