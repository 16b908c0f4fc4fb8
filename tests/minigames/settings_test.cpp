#include <gtest/gtest.h>

#include "minigames/stealth/stealth_rules.hpp"
#include "tests/kit/playtest.hpp"

namespace tiptoe::test {
namespace {

TEST(Settings, OneDeclarationListsASettingAndReadsItBack) {
  SettingTable table = table_of<SightSettings>();
  EXPECT_EQ(find_setting(table, "sight.range")->value, SettingValue(100.0));
  find_setting(table, "sight.range")->value = 80.0;
  find_setting(table, "sight.mode")->value = std::string("falloff");
  const auto sight = settings_from<SightSettings>(table);
  EXPECT_EQ(sight.range, 80);
  EXPECT_EQ(sight.mode, SightMode::falloff);
}

SettingValue at_end_of_range(const Setting& setting, double end) {
  if (std::holds_alternative<double>(setting.value)) return end;
  if (std::holds_alternative<std::int64_t>(setting.value)) return static_cast<std::int64_t>(end);
  if (std::holds_alternative<Interval>(setting.value)) return Interval{end, end};
  return setting.value;
}

TEST(Settings, NoAllowedValueMakesANumberThatIsNotFinite) {
  for (const GameType& type : game_types()) {
    for (const Setting& setting : type.default_settings()) {
      for (const double end : {setting.allowed.min, setting.allowed.max}) {
        Playtest round(type.name, 24);
        round.set(setting.key, at_end_of_range(setting, end));
        round.press({.move_x = 0.2, .jump = true, .sprint = true}, round.add_player({0.5, 0, 9.5}));
        round.run(120);
        const PlayerState& player = round.player();
        const Vec3 all = player.body.position + player.camera.position + player.camera.facing +
                         round.guard().position + player.meter + round.guard().yaw_deg;
        ASSERT_TRUE(std::isfinite(all.x + all.y + all.z)) << setting.key << " = " << end;
      }
    }
  }
}

}  // namespace
}  // namespace tiptoe::test
