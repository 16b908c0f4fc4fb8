#include "config/server/server_settings.hpp"

#include <algorithm>
#include <array>

#include "minigames/settings/binder.hpp"

namespace tiptoe::config {
namespace {

constexpr auto log_format_names = std::to_array<std::string_view>({"text", "json"});
constexpr auto log_level_names =
    std::to_array<std::string_view>({"debug", "info", "warning", "error"});
constexpr auto webhook_format_names = std::to_array<std::string_view>({"json", "discord"});
constexpr auto webhook_occasion_names = std::to_array<std::string_view>({"rounds", "records"});
constexpr auto secret_keys = std::to_array<std::string_view>(
    {"admin.token", "access.passphrase", "webhooks.url", "webhooks.secret"});
constexpr auto keys_that_need_restart = std::to_array<std::string_view>(
    {"host", "port", "threads", "data", "node", "tick_rate", "admin.listen", "replays.enabled"});

}  // namespace

void RoomSettings::declare(SettingBinder& bind) {
  bind.text("rooms.default_game", default_game,
            "The game for a player who names none. If it is not offered, the first game is used. "
            "Once it is set, Play starts it in place of the story.");
  bind.integer("rooms.max_players", max_players, {1, 64}, "", "Seats in a new room.");
  bind.integer("rooms.max_spectators", max_spectators, {0, 1000}, "",
               "How many more may watch a room.");
  bind.number("rooms.countdown_seconds", countdown_seconds, {0, 60}, "s",
              "The pause before a round.");
  bind.number("rooms.rematch_seconds", rematch_seconds, {0, 600}, "s",
              "Once one player asks for a rematch, how long it waits for the others.");
  bind.number("rooms.first_player_seconds", first_player_seconds, {0.1, 86'400}, "s",
              "How long a room with no player waits for one.");
  bind.number("rooms.invite_seconds", invite_seconds, {0, 86'400}, "s",
              "How long a private room keeps its code after its last player has gone.");
  bind.number("rooms.held_seat_seconds", held_seat_seconds, {0, 3600}, "s",
              "How long a seat is held for a player whose connection is lost.");
  bind.number("rooms.results_seconds", results_seconds, {1, 86'400}, "s",
              "How long a room may stay on its results before it is closed.");
  bind.integer("rooms.view_distance_blocks", view_distance_blocks, {32, 4096}, "blocks",
               "How far round a player the map is sent. What a guard can see is sent too.");
}

void Limits::declare(SettingBinder& bind) {
  constexpr Interval count{1, 1'000'000};
  bind.integer("limits.message_bytes", message_bytes, {256, 65'536}, "bytes",
               "The largest WebSocket message that a client may send.");
  bind.integer("limits.messages_per_second", messages_per_second, {10, 100'000}, "1/s",
               "Packets from one client, on top of one input a tick. Ten seconds' worth may come "
               "at once.");
  bind.integer("limits.outbound_queue_bytes", outbound_queue_bytes, {65'536, 1 << 28}, "bytes",
               "The most that may wait for one client before it is dropped.");
  bind.integer("limits.http_header_bytes", http_header_bytes, {1024, 65'536}, "bytes",
               "The largest request line and headers.");
  bind.integer("limits.http_body_bytes", http_body_bytes, {1024, 1 << 24}, "bytes",
               "The largest request body.");
  bind.number("limits.handshake_seconds", handshake_seconds, {0.1, 600}, "s",
              "Time to finish a request, or to say hello on a new game socket.");
  bind.number("limits.silence_seconds", silence_seconds, {0.5, 3600}, "s",
              "How long a client may send nothing, not even the answer to a ping.");
  bind.integer("limits.connections", connections, count, "", "Open connections in all.");
  bind.integer("limits.rooms", rooms, count, "", "Rooms in all.");
  bind.number("limits.tick_load", tick_load, {0.01, 1}, "",
              "A thread that is busy for this share of its ticks takes no new room.");
  bind.integer("limits.connections_per_address", connections_per_address, count, "",
               "Open connections from one address.");
  bind.integer("limits.requests_per_minute", requests_per_minute, count, "1/min",
               "HTTP requests of any kind from one address.");
  bind.integer("limits.joins_per_minute", joins_per_minute, count, "1/min",
               "Times that one address may enter a room, to play, watch or reconnect.");
  bind.integer("limits.new_rooms_per_minute", new_rooms_per_minute, count, "1/min",
               "Rooms that one address may make.");
  bind.integer("limits.wrong_codes_per_minute", wrong_codes_per_minute, count, "1/min",
               "Unknown room codes that one address may try.");
  bind.integer("limits.wrong_admin_tokens_per_minute", wrong_admin_tokens_per_minute, count,
               "1/min", "Wrong admin tokens that one address may try.");
  bind.integer("limits.wrong_passphrases_per_minute", wrong_passphrases_per_minute, count, "1/min",
               "Wrong passphrases that one address may try.");
}

void SiteSettings::declare(SettingBinder& bind) {
  bind.text("site.name", name, "The server's name, in the page's title and in link previews.");
  bind.text("site.message", message, "A few words for the front page.");
  bind.text("site.logo", logo,
            "A PNG, JPEG, WebP or SVG file for the front page, as a path from the config folder.");
  bind.text("site.color", color, "The colour of the main buttons, such as #1d7a5f.");
  bind.text_list("site.embed_origins", embed_origins,
                 "Sites (https://example.org) that may frame the game and read its public API.");
}

void NameSettings::declare(SettingBinder& bind) {
  bind.text_list("names.word_lists", word_lists,
                 "The languages whose built-in lists of offensive words apply to names.");
  bind.text_list("names.blocked_words", blocked_words,
                 "More words that no name may hold. *word* is also found inside other words.");
  bind.text_list("names.allowed_words", allowed_words,
                 "Words that a name may hold although a list has them.");
  bind.text_list("names.reserved", reserved, "Names that no player may take.");
  bind.flag("names.made_up_only", made_up_only,
            "Whether players get only made-up names, such as Nimble Otter.");
}

void WebhookSettings::declare(SettingBinder& bind) {
  bind.text("webhooks.url", url, "Gets a POST when a round ends. Empty sends none.");
  bind.text("webhooks.secret", secret, "The key that signs each POST. Empty signs none.");
  bind.choice("webhooks.format", format, webhook_format_names, "The form of each POST's body.");
  bind.choice("webhooks.send", send, webhook_occasion_names,
              "Whether every finished round is sent, or only a new first place on a leaderboard.");
}

void ServerSettings::declare(SettingBinder& bind) {
  bind.text("host", host, "The address to listen on. 0.0.0.0 lets other machines connect.");
  bind.integer("port", port, {0, 65'535}, "", "The port to listen on. 0 takes a free one.");
  bind.integer("threads", threads, {1, 256}, "", "Threads that run rooms.");
  bind.text("data", data, "The folder for best times and replays.");
  bind.text("node", node, "The letter or digit that this server's room codes begin with.");
  bind.integer("tick_rate", tick_rate, {5, 120}, "1/s", "Ticks a second.");
  bind.number("drain_seconds", drain_seconds, {0, 86'400}, "s",
              "After SIGTERM, how long running rounds have to finish.");
  bind.text_list("http.trusted_proxies", trusted_proxies,
                 "Addresses or networks (10.0.0.0/8) whose X-Forwarded-For is believed.");
  bind.text_list("http.allowed_origins", allowed_origins,
                 "Origins besides the server's own (https://example.org) whose pages may play.");
  bind.text("http.path_prefix", path_prefix,
            "A prefix such as /games/sneak, for a proxy that does not strip it.");
  rooms.declare(bind);
  limits.declare(bind);
  site.declare(bind);
  names.declare(bind);
  webhooks.declare(bind);
  bind.text("access.passphrase", passphrase,
            "Guards the games, rooms, boards and replays. Empty lets everybody in.");
  bind.text("admin.token", admin_token,
            "The admin page's secret, of 16 characters or more. Empty turns the page off.");
  bind.text("admin.listen", admin_listen,
            "A private HOST:PORT for the admin page and /metrics. Empty uses the main port.");
  bind.flag("replays.enabled", replays_enabled, "Whether rounds are recorded.");
  bind.integer("replays.disk_budget_mb", replays_disk_budget_mb, {1, 10'000'000}, "MB",
               "Past this, the oldest recordings that no leaderboard links to expire.");
  constexpr Interval days{0, 36'500};
  bind.number("replays.keep_days", replays_keep_days, days, "days",
              "Older recordings expire, even ranked ones. 0 sets no age.");
  bind.number("results.keep_days", results_keep_days, days, "days",
              "Older results leave the leaderboards. 0 sets no age.");
  bind.choice("log.format", log_format, log_format_names, "How log lines are written.");
  bind.choice("log.level", log_level, log_level_names, "The least severe messages to log.");
}

std::string_view ServerSettings::log_format_name() const {
  return log_format_names[static_cast<std::size_t>(log_format)];
}

std::string_view ServerSettings::log_level_name() const {
  return log_level_names[static_cast<std::size_t>(log_level)];
}

bool needs_restart(std::string_view key) {
  return std::ranges::find(keys_that_need_restart, key) != keys_that_need_restart.end();
}

bool is_secret(std::string_view key) { return std::ranges::count(secret_keys, key) > 0; }

}  // namespace tiptoe::config
