#include <fmt/format.h>

#include <csignal>

#include "server/base/log.hpp"
#include "server/cli/command.hpp"
#include "server/live/serve/trial_rooms.hpp"
#include "server/live/serve/web_files.hpp"
#include "server/net/network.hpp"
#include "server/tools/editor/routes.hpp"
#include "world/import/structure.hpp"

namespace tiptoe::cli {
namespace {

net::Policy editor_policy() {
  const config::Limits usual;
  return {.header_bytes = usual.http_header_bytes,
          .body_bytes = static_cast<int>(structures::limits::file_bytes),
          .handshake_seconds = 60,
          .silence_seconds = 3600,  // The bots may take minutes over a large map.
          .connections = 256,
          .connections_per_address = usual.connections_per_address,
          .requests_per_minute = usual.requests_per_minute};
}

Result<Exit> run_edit(const Arguments& arguments) {
  Result<editor::Folder> folder = editor::Folder::open(*arguments.text("DIR"));
  if (!folder) return tl::unexpected(folder.error());
  log::configure("text", "warning");

  monitoring::Metrics metrics;
  net::Router open_to_all;
  net::Router behind_secret;
  net::Network network(editor_policy(), metrics);
  serve::TrialRooms rooms(metrics);
  editor::Routes routes(*folder, [&](const std::shared_ptr<editor::Trial>& trial) {
    return rooms.open(trial->game(), std::bind_front(&editor::Trial::observe, trial));
  });
  rooms.mount(behind_secret, web_files());
  routes.mount(behind_secret);
  const std::string secret = fmt::format("{:016x}{:016x}", secure_random(), secure_random());
  editor::mount_behind_secret(open_to_all, secret, behind_secret);

  const auto wanted_port = static_cast<int>(arguments.integer("--port").value_or(0));
  const Started<int> port = network.listen({"127.0.0.1", wanted_port}, open_to_all);
  if (!port) return tl::unexpected(port.error());
  network.on_signal(SIGPIPE, [] {});
  for (const int signal : {SIGTERM, SIGINT}) network.on_signal(signal, [&] { network.stop(); });
  fmt::print("The editor is at http://127.0.0.1:{}/{}/edit.html\n", *port, secret);
  fmt::print("It writes only inside {}. Ctrl+C stops it, and keeps unsaved work.\n",
             folder->root().string());
  std::fflush(stdout);
  network.run();
  return Exit::success;
}

const Registration edit_command([] {
  return Command{.name = "edit",
                 .summary = "Build levels in the browser",
                 .parameters = {{.name = "DIR",
                                 .help = "The config folder, which is made if need be",
                                 .required = true},
                                {.name = "--port",
                                 .help = "The port on 127.0.0.1 (default: a free one)",
                                 .kind = Parameter::Kind::integer,
                                 .placeholder = "N",
                                 .max = UINT16_MAX}},
                 .examples = {"tiptoe edit my-config", "tiptoe edit my-config --port 8090"},
                 .run = run_edit};
});

}  // namespace
}  // namespace tiptoe::cli
