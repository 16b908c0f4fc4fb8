#include <cstdlib>
#include <iostream>

#include "server/base/log.hpp"
#include "server/cli/command.hpp"
#include "server/live/serve/server.hpp"
#include "server/live/serve/web_files.hpp"

namespace tiptoe::cli {
namespace {

Result<Exit> run_serve(const Arguments& arguments) {
  serve::ServerOptions options{.web_files = web_files(), .handles_signals = true};
  if (const auto folder = arguments.text("--config")) options.config_folder = *folder;
  for (const std::string key : {"data", "host", "port", "threads", "node"}) {
    const std::string flag = "--" + key;
    if (const auto value = arguments.text(flag)) options.flags.push_back({flag, key, *value});
  }
  options.redis_url = arguments.text("--redis");
  const std::string from_environment = config::process_environment("TIPTOE_REDIS").value_or("");
  if (!options.redis_url && !from_environment.empty()) options.redis_url = from_environment;
  const auto server = serve::Server::open(std::move(options));
  if (!server && server.error().may_pass) {
    std::cerr << server.error().message << '\n';
    return Exit::try_again;
  }
  if (!server) return tl::unexpected(server.error());
  std::cout << "Tiptoe is serving at " << (*server)->url() << '\n' << std::flush;
  (*server)->run();
  if (!(*server)->close()) {
    // Nobody needs the reload that is under way, and destructors would pull statics from under it.
    log::finish();
    std::_Exit(static_cast<int>(Exit::success));
  }
  return Exit::success;
}

Command describe_serve() {
  using Kind = Parameter::Kind;
  return {
      "serve",
      "Serve the games and the web client.",
      {{"--config", "A config folder, which is reloaded when it changes.", Kind::text, "DIR"},
       {"--data", "The folder for best times and replays (tiptoe-data).", Kind::text, "DIR"},
       {"--host", "The address to listen on (127.0.0.1).", Kind::text, "H"},
       {"--port", "The port to listen on (8080). 0 takes a free one.", Kind::text, "N"},
       {"--threads", "Threads that run rooms (1).", Kind::text, "N"},
       {"--redis", "Join the cluster on this Redis. TIPTOE_REDIS keeps its password out of `ps`.",
        Kind::text, "URL"},
       {"--node", "The letter or digit that this server's room codes begin with.", Kind::text,
        "ID"}},
      {"tiptoe serve", "tiptoe serve --host 0.0.0.0 --port 8000 --config my-config --threads 4",
       "tiptoe serve --redis redis://10.0.0.5:6379 --node B"},
      run_serve};
}

const Registration serve_registration(describe_serve);

}  // namespace
}  // namespace tiptoe::cli
