#include "server/live/serve/trial_rooms.hpp"

#include "config/game/load_game.hpp"
#include "server/live/serve/web_files.hpp"

namespace tiptoe::serve {
namespace {

std::shared_ptr<const rooms::ActiveConfig> config_for_trial(
    std::shared_ptr<const config::Game> game) {
  config::ServerSettings settings;
  settings.rooms.default_game = game->name;
  settings.rooms.max_players = game->rules->stage().players_needed;
  settings.rooms.countdown_seconds = 1;
  settings.rooms.held_seat_seconds = 1;
  return std::make_shared<rooms::ActiveConfig>(settings, std::array{std::move(game)});
}

/// A lobby always has a game.
std::shared_ptr<const config::Game> stand_in_game() {
  return std::make_shared<const config::Game>(config::load_game("vault").value());
}

}  // namespace

TrialRooms::TrialRooms(monitoring::Metrics& metrics)
    : lobby_({.metrics = metrics,
              .observe_round =
                  [this](const auto& game, const RoundSetup& setup) {
                    const std::scoped_lock lock(mutex_);
                    return game == game_ ? observe_(setup) : nullptr;
                  }},
             config_for_trial(stand_in_game())),
      routes_(lobby_, alone_, metrics),
      thread_(lobby_.shards().front(), lobby_.active().settings.tick_rate, metrics) {}

void TrialRooms::mount(net::Router& router, std::span<const EmbeddedFile> files) {
  routes_.mount(router);
  router.add("GET", "/*", [files](const net::Request& request, const net::Reply& reply) {
    reply(file_response(files, request.rest.empty() ? "index.html" : request.rest, request));
  });
}

Result<std::string> TrialRooms::open(std::shared_ptr<const config::Game> game, Observe observe) {
  lobby_.with_every_room([](rooms::Room& room) { room.close(rooms::reason::replaced); });
  {
    const std::scoped_lock lock(mutex_);
    game_ = game;
    observe_ = std::move(observe);
  }
  lobby_.set_active_config(config_for_trial(std::move(game)));
  const auto code = lobby_.create_room("", false);
  if (!code) return fail(std::string(code.error().message));
  return *code;
}

}  // namespace tiptoe::serve
