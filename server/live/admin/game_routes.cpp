#include "config/game/save_game.hpp"
#include "config/settings/schema.hpp"
#include "config/settings/settings.hpp"
#include "server/base/log.hpp"
#include "server/live/admin/routes.hpp"
#include "server/live/admin/shared_games.hpp"
#include "server/live/storage/store.hpp"

namespace tiptoe::admin {
namespace {

constexpr std::string_view no_folder_advice =
    "This server runs without a config folder, so there is nowhere to save. Run \"tiptoe init "
    "my-config\", then start it with \"tiptoe serve --config my-config\".";

/// Sums the totals that `counts` accepts.
Json summed_totals(const std::vector<storage::GameTotals>& all, const auto& counts) {
  storage::GameTotals sum;
  for (const storage::GameTotals& totals : all) {
    if (!counts(totals)) continue;
    sum.rounds += totals.rounds;
    sum.wins += totals.wins;
    sum.catches += totals.catches;
    sum.played_ms += totals.played_ms;
  }
  return {{"rounds", sum.rounds},
          {"wins", sum.wins},
          {"catches", sum.catches},
          {"played_ms", sum.played_ms}};
}

Json game_entry(const config::Game& game, const Result<std::vector<storage::GameTotals>>& totals) {
  const auto any_rules = [&](const auto& row) { return row.game == game.name; };
  const auto these_rules = [&](const auto& row) {
    return any_rules(row) && row.rules_hash == game.rules_hash;
  };
  return {{"name", game.name},
          {"title", game.title},
          {"rules_hash", game.rules_hash},
          {"current_rules", totals ? summed_totals(*totals, these_rules) : Json()},
          {"all_rules", totals ? summed_totals(*totals, any_rules) : Json()}};
}

void list_games(const Backend& backend, const net::Request& /*request*/, const net::Reply& reply) {
  backend.store.totals([games = backend.control.games(), reply](const auto& totals) {
    Json listed = Json::array();
    for (const auto& game : games) listed.push_back(game_entry(*game, totals));
    reply(ok({{"games", std::move(listed)}}));
  });
}

/// Null where there is no file that can be read.
Json saved_settings(const std::optional<std::filesystem::path>& folder, const config::Game& game) {
  if (!folder) return {};
  const auto saved = config::saved_game_settings(*folder, game);
  return saved ? Json::parse(config::settings_to_json(*saved)) : Json();
}

void describe_game(const Backend& backend, std::string_view name, const net::Reply& reply) {
  const auto game = find_game(backend.control, name);
  if (!game) return reply(no_such_game(name));
  // The game's file may hold a large map.
  const bool is_queued =
      backend.control.in_background([game, reply, folder = backend.control.config_folder(),
                                     conflicts = backend.shared_games.conflicts(game->name)] {
        reply(
            ok({{"name", game->name},
                {"title", game->title},
                {"rules_hash", game->rules_hash},
                {"meaning", game->rules->meaning()},
                {"cannot_save", folder ? Json() : Json(no_folder_advice)},
                {"conflicts", conflicts},
                {"settings", Json::parse(config::settings_to_json(game->settings))},
                {"saved_settings", saved_settings(folder, *game)},
                {"schema", Json::parse(config::settings_schema(game->type->default_settings()))}}));
      });
  if (!is_queued) reply(net::busy_response());
}

void put_in_force(const Backend& backend, const std::string& name, const net::Reply& reply) {
  backend.control.reload([&backend, name, reply](const Result<void>& reloaded) {
    if (reloaded) return describe_game(backend, name, reply);
    reply(net::error_response(
        409, "Saved, but not in force until this is mended:\n" + reloaded.error().message,
        "config_broken"));
  });
}

void change_game(const Backend& backend, const net::Request& request, const net::Reply& reply) {
  const auto game = find_game(backend.control, request.rest);
  if (!game) return reply(no_such_game(request.rest));
  if (!backend.control.config_folder())
    return reply(net::error_response(409, no_folder_advice, "no_config_folder"));

  const auto after_saving = [&backend, game, reply,
                             body = request.body](const Result<void>& saved) {
    const auto named = saved.and_then([&] { return config::settings_named(*game, body); });
    if (!named) return reply(net::error_response(400, named.error().message, "not_saved"));
    backend.shared_games.share(game->name, *named);
    log::info("admin: saved the settings of {}", game->name);
    put_in_force(backend, game->name, reply);
  };
  backend.control.save_game(game, request.body, after_saving);
}

net::Response list_script_errors(const Control& control) {
  Json errors = Json::array();
  for (const auto& [game, message, replay_id, unix_ms] : control.script_errors().newest_first())
    errors.push_back(
        {{"game", game}, {"message", message}, {"replay_id", replay_id}, {"unix_ms", unix_ms}});
  return ok({{"errors", std::move(errors)}});
}

}  // namespace

void add_game_routes(net::Router& router, const Backend& backend) {
  Control& control = backend.control;
  router.add("GET", "/api/admin/games", std::bind_front(list_games, backend));
  router.add("GET", "/api/admin/games/*",
             [&backend](const net::Request& request, const net::Reply& reply) {
               describe_game(backend, request.rest, reply);
             });
  router.add("PATCH", "/api/admin/games/*", std::bind_front(change_game, std::cref(backend)));
  router.add("GET", "/api/admin/script_errors",
             [&control](const net::Request&, const net::Reply& reply) {
               reply(list_script_errors(control));
             });
  router.add("POST", "/api/admin/reload", [&control](const net::Request&, const net::Reply& reply) {
    control.reload([reply](const Result<void>& reloaded) {
      reply(reloaded ? ok() : net::error_response(409, reloaded.error().message, "config_broken"));
    });
  });
}

}  // namespace tiptoe::admin
