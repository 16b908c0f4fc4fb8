#include <iostream>

#include "config/settings/reference.hpp"
#include "server/cli/command.hpp"

namespace tiptoe::cli {
namespace {

Result<Exit> run_settings(const Arguments& /*arguments*/) {
  std::cout << config::settings_reference();
  return Exit::success;
}

const Registration settings_registration([] {
  return Command{.name = "settings",
                 .summary = "List every setting with its default, range and meaning, as Markdown",
                 .parameters = {},
                 .examples = {"tiptoe settings | grep sight"},
                 .run = run_settings};
});

}  // namespace
}  // namespace tiptoe::cli
