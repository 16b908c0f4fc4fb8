#include "config/settings/reference.hpp"

#include <fmt/format.h>

#include "config/server/server_settings.hpp"
#include "config/settings/setting_groups.hpp"
#include "config/settings/settings.hpp"
#include "minigames/script/program.hpp"
#include "minigames/settings/binder.hpp"

namespace tiptoe::config {
namespace {

constexpr std::string_view reference_introduction = R"(# Settings

`tiptoe settings` prints this page from the declarations in the code. After changing one, run
`build/tiptoe settings > docs/settings.md`.

Each dot in a key is a level of nesting: `sight.range` is written `{ "sight": { "range": 80 } }`.
[Config](config.md) describes the files that hold them.

## Server

These go in `server.json`. Each is also a variable: `log.level` is `TIPTOE_LOG_LEVEL`.
)";

std::string reference_table(const SettingTable& table) {
  std::string text =
      "\n| Key | Default | Unit | Allowed | Meaning |\n| --- | --- | --- | --- | --- |\n";
  for (const Setting& setting : table) {
    text +=
        fmt::format("| `{}` | `{}` | {} | {} | {} |\n", setting.key, value_to_json(setting.value),
                    setting.unit, describe_allowed(setting), full_help(setting));
  }
  return text;
}

}  // namespace

std::string settings_reference() {
  std::string page(reference_introduction);
  page += reference_table(table_of<ServerSettings>());
  for (const GameType& type : game_types()) {
    page += fmt::format("\n## Game type `{}`\n\nIts default map is `{}`.\n{}", type.name,
                        type.default_map, reference_table(type.default_settings()));
  }
  return page + fmt::format(
                    "\n## Game type `script`\n\nIts default map is `{}`. A script with a `base` "
                    "has that type's "
                    "settings and default map instead. Its own are under `rules`.\n{}",
                    script::plain_base().default_map,
                    reference_table(script::plain_base().default_settings()));
}

}  // namespace tiptoe::config
