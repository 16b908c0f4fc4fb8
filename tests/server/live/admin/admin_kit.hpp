#pragma once

#include <gmock/gmock.h>

#include <future>
#include <nlohmann/json.hpp>

#include "config/game/catalog.hpp"
#include "config/game/save_game.hpp"
#include "server/live/admin/admin.hpp"
#include "server/live/admin/control.hpp"
#include "server/live/archive/archive.hpp"
#include "server/live/storage/store.hpp"
#include "tests/kit/temp_folder.hpp"

namespace tiptoe::admin {

/// A server with a real config folder, and rooms that only note what is done to them.
struct FakeServer : Control {
  const config::ServerSettings& settings() const override { return server_settings; }
  std::vector<std::shared_ptr<const config::Game>> games() const override { return catalog.games; }
  const std::optional<std::filesystem::path>& config_folder() const override { return folder; }
  const rooms::ScriptErrors& script_errors() const override { return errors; }
  Result<void> reload() {
    return config::ConfigFolder(folder).load().map(
        [&](config::Catalog loaded) { catalog = std::move(loaded); });
  }
  void reload(Done<void> done) override { done(reload()); }
  void save_game(std::shared_ptr<const config::Game> game, std::string settings_json,
                 Done<void> done) override {
    done(config::save_game_settings(folder.value(), *game, settings_json));
  }
  bool in_background(std::function<void()> task) override {
    if (!is_busy) task();
    return !is_busy;
  }

  void list_rooms(Done<std::vector<rooms::RoomView>> done) override { done(open_rooms); }
  void view_room(std::string_view code, Done<rooms::RoomView> done) override {
    for (const auto& view : open_rooms) {
      if (view.room.code == code) return done(view);
    }
    done(fail("There is no such room."));
  }
  void kick(std::string_view code, std::uint32_t member_id, Done<void> done) override {
    note("kick " + std::string(code) + " " + std::to_string(member_id), done);
  }
  void close_room(std::string_view code, Done<void> done) override {
    note("close " + std::string(code), done);
  }
  void announce(std::string_view code, std::string text, Done<void> done) override {
    note("announce " + std::string(code) + " " + text, done);
  }
  void forget_names(std::function<bool(std::string_view)> is_erased) override {
    for (const auto& view : open_rooms) {
      for (const auto& member : view.room.members)
        if (is_erased(member.name)) deeds.push_back("forget " + member.name);
    }
  }
  void send_off(std::function<bool(const rooms::Origin&)> is_banned) override {
    for (auto& view : open_rooms) {
      if (std::erase_if(view.origins, is_banned) > 0) deeds.push_back("ban in " + view.room.code);
    }
  }
  void post(std::function<void()> task) override { task(); }
  rooms::ScriptErrors errors;
  void note(std::string deed, const Done<void>& done) {
    deeds.push_back(std::move(deed));
    done({});
  }

  static const config::Catalog& shipped() {
    static const config::Catalog catalog = config::ConfigFolder(std::nullopt).load().value();
    return catalog;
  }

  config::ServerSettings server_settings;
  std::optional<std::filesystem::path> folder;
  config::Catalog catalog = shipped();
  std::vector<rooms::RoomView> open_rooms;
  std::vector<std::string> deeds;
  bool is_busy = false;
};

struct AdminTest : testing::Test {
  static constexpr const char* token = "a-token-for-the-tests";

  AdminTest() {
    server.server_settings.admin_token = token;
    admin.mount(router);
    mount_leaderboards(router, server, *store);
  }

  net::Response send(const net::Request& request) const {
    const auto answer = std::make_shared<std::promise<net::Response>>();
    router.dispatch(request,
                    [answer](net::Response response) { answer->set_value(std::move(response)); });
    return answer->get_future().get();
  }

  net::Response as_admin(std::string method, const std::string& path, std::string body = {},
                         net::TextMap query = {}) const {
    return send({.method = std::move(method),
                 .path = "/api/admin/" + path,
                 .query = std::move(query),
                 .headers = {{"authorization", std::string("Bearer ") + token}},
                 .body = std::move(body)});
  }

  nlohmann::json get(const std::string& path, net::TextMap query = {}) const {
    return nlohmann::json::parse(as_admin("GET", path, {}, std::move(query)).body);
  }

  void open_room(std::string code, std::string player_name, std::string browser = "secret") {
    const auto game = server.catalog.find("vault");
    const auto round = game->rules->start({.seats = 1});
    round->tick(std::array{SeatInput::joining()});
    server.open_rooms.push_back({.room = {.code = std::move(code),
                                          .phase = protocol::Phase::playing,
                                          .members = {{7, std::move(player_name), 0, true}}},
                                 .game = game,
                                 .state = round->state(),
                                 .origins = {{7, std::move(browser), "192.0.2.1"}}});
  }

  test::TempFolder folder;
  FakeServer server;
  monitoring::Metrics metrics;
  std::unique_ptr<storage::Store> store =
      storage::Store::open(folder.path() / "data", metrics).value();
  replay::Archive archive{{.folder = folder.path() / "replays",
                           .erasures = [this] { return store->notes().erasures(); }},
                          metrics};
  Admin admin{server, *store, archive, metrics};
  net::Router router;
};

}  // namespace tiptoe::admin
