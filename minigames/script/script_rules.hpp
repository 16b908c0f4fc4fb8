#pragma once

#include "minigames/navigation/nav_graph.hpp"
#include "minigames/script/program.hpp"

namespace tiptoe::script {

/// A base game's rules, with a script over them.
class ScriptRules final : public Rules {
 public:
  ScriptRules(std::shared_ptr<const Program> script, SettingTable table,
              std::shared_ptr<const Map> map);

  const Map& map() const override { return base->map(); }
  const Stage& stage() const override { return stage_; }
  std::vector<MapProblem> problems() const override;
  std::vector<MapProblem> unused_parts() const override;
  std::vector<std::string> meaning() const override;
  std::unique_ptr<Minigame> start(const RoundSetup& setup) const override;

  const std::shared_ptr<const Program> program;
  const SettingTable settings;
  const std::shared_ptr<const Rules> base;
  std::optional<NavGraph> paths;

 private:
  Stage stage_;
};

}  // namespace tiptoe::script
