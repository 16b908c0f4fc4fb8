#include <fmt/format.h>

#include "config/server/server_file.hpp"
#include "config/server/server_settings.hpp"
#include "minigames/settings/binder.hpp"
#include "server/cli/command.hpp"
#include "server/live/storage/backup.hpp"

namespace tiptoe::cli {
namespace {

/// Found as `serve` finds it, so that the same flags name the same folder.
Result<std::string> data_folder_to_back_up(const Arguments& arguments) {
  if (const auto folder = arguments.text("--data")) return *folder;
  return config::load_server_settings(table_of<config::ServerSettings>(),
                                      arguments.text("--config"))
      .map([](const SettingTable& table) {
        return settings_from<config::ServerSettings>(table).data;
      });
}

Result<Exit> run_backup(const Arguments& arguments) {
  const std::string target = *arguments.text("FILE");
  return data_folder_to_back_up(arguments)
      .and_then([&](const std::string& folder) { return storage::back_up(folder, target); })
      .map([&](const storage::BackupSummary& summary) {
        fmt::print("Wrote {} (best times: {}, rounds counted: {})\n", target, summary.times,
                   summary.rounds);
        return Exit::success;
      });
}

const Registration backup_registration([] {
  return Command{
      .name = "backup",
      .summary = "Copy the database of best times, even while the server runs",
      .parameters = {{.name = "FILE",
                      .help = "Where to write the copy. It must not exist yet",
                      .required = true},
                     {.name = "--data", .help = "The server's data folder", .placeholder = "DIR"},
                     {.name = "--config",
                      .help = "A config folder whose server.json names the data folder",
                      .placeholder = "DIR"}},
      .examples = {"tiptoe backup monday.db", "tiptoe backup --config /etc/tiptoe monday.db"},
      .run = run_backup};
});

}  // namespace
}  // namespace tiptoe::cli
