#pragma once

#include <nlohmann/json.hpp>
#include <thread>

#include "server/live/serve/server.hpp"
#include "server/tools/load/dial.hpp"
#include "server/tools/load/game_client.hpp"
#include "tests/kit/yard.hpp"

namespace tiptoe::test {

/// Whether it came true within a time that is long even on a busy machine.
inline bool eventually(const std::function<bool()>& condition) {
  const auto deadline = std::chrono::steady_clock::now() + std::chrono::seconds(60);
  while (!condition()) {
    if (std::chrono::steady_clock::now() > deadline) return false;
    std::this_thread::sleep_for(std::chrono::milliseconds(5));
  }
  return true;
}

inline bool receive_until(load::GameClient& client,
                          const std::function<bool(const protocol::Mirror&)>& condition) {
  return eventually([&] {
    client.receive();
    return condition(client.view());
  });
}

/// A real server in this process, on a free loopback port, that also offers the game "yard".
class LiveServer {
 public:
  explicit LiveServer(
      std::string_view server_json = "{}", std::span<const EmbeddedFile> web_files = {},
      decltype(serve::ServerOptions::clock) clock = std::chrono::system_clock::now) {
    folder.write("config/server.json", server_json);
    folder.write("config/games/yard.json", yard_file());
    auto opened = serve::Server::open(
        {.config_folder = folder.path() / "config",
         .flags = {{"--port", "port", "0"}, {"--data", "data", (folder.path() / "data").string()}},
         .web_files = web_files,
         .clock = std::move(clock)});
    if (!opened) throw std::runtime_error(opened.error().message);
    server = std::move(*opened);
    url = load::ServerUrl::parse(server->url()).value();
    thread_ = std::thread([this] {
      server->run();
      stopped = true;
    });
  }
  ~LiveServer() {
    server->drain();
    server->drain();
    thread_.join();
  }
  LiveServer(const LiveServer&) = delete;
  LiveServer& operator=(const LiveServer&) = delete;

  load::Fetched get(std::string_view path, std::string_view headers = {}) const {
    return load::fetch(url, "GET", path, "", headers).value();
  }
  load::Fetched post_room(std::string_view body = R"({"game": "yard"})",
                          std::string_view headers = {}) const {
    return load::fetch(url, "POST", "/api/rooms", body, headers).value();
  }
  std::string create_room() const { return nlohmann::json::parse(post_room().body).at("code"); }
  bool has_metric(std::string_view line) const {
    return get("/metrics").body.find(line) != std::string::npos;
  }

  /// Once it has been welcomed or refused.
  std::unique_ptr<load::GameClient> join(std::string_view query,
                                         std::string_view headers = {}) const {
    auto client = std::make_unique<load::GameClient>(
        load::open_game_socket(url, query, headers).value().stream);
    client->say_hello();
    receive_until(*client,
                  [](const protocol::Mirror& view) { return view.updates > 0 || view.disconnect; });
    return client;
  }

  TempFolder folder;
  std::unique_ptr<serve::Server> server;
  load::ServerUrl url;
  std::atomic<bool> stopped = false;

 private:
  std::thread thread_;
};

}  // namespace tiptoe::test
