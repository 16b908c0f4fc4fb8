#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace tiptoe {
class SettingBinder;
}

namespace tiptoe::config {

struct RoomSettings {
  std::string default_game = "azrael_sneak";
  bool default_game_is_set = false;  ///< By the operator. It is no setting of its own.
  int max_players = 8;
  int max_spectators = 16;
  double countdown_seconds = 2;
  double rematch_seconds = 5;
  double first_player_seconds = 60;
  double invite_seconds = 600;
  double held_seat_seconds = 60;
  double results_seconds = 600;
  int view_distance_blocks = 160;

  void declare(SettingBinder& bind);
};

struct Limits {
  int message_bytes = 4096;
  int messages_per_second = 100;
  int outbound_queue_bytes = 1 << 20;
  int http_header_bytes = 16 << 10;
  int http_body_bytes = 64 << 10;
  double handshake_seconds = 10;
  double silence_seconds = 30;
  int connections = 20'000;
  int rooms = 4000;
  double tick_load = 0.8;
  int connections_per_address = 256;
  int requests_per_minute = 3000;
  int joins_per_minute = 600;
  int new_rooms_per_minute = 120;
  int wrong_codes_per_minute = 120;
  int wrong_admin_tokens_per_minute = 10;
  int wrong_passphrases_per_minute = 20;

  void declare(SettingBinder& bind);
};

struct SiteSettings {
  std::string name = "Tiptoe";
  std::string message;
  std::string logo;
  std::string color;
  std::vector<std::string> embed_origins;

  void declare(SettingBinder& bind);
};

struct NameSettings {
  std::vector<std::string> word_lists{"en", "es", "fr"};
  std::vector<std::string> blocked_words;
  std::vector<std::string> allowed_words{"bite", "con", "concha", "trio"};
  std::vector<std::string> reserved{"Admin", "Administrator", "Moderator"};
  bool made_up_only = false;

  void declare(SettingBinder& bind);
};

struct WebhookSettings {
  enum class Format : std::uint8_t { json, discord };
  enum class Occasion : std::uint8_t { rounds, records };

  std::string url;
  std::string secret;
  Format format = Format::json;
  Occasion send = Occasion::rounds;

  void declare(SettingBinder& bind);
};

/// What server.json holds.
struct ServerSettings {
  enum class LogFormat : std::uint8_t { text, json };
  enum class LogLevel : std::uint8_t { debug, info, warning, error };

  std::string host = "127.0.0.1";
  int port = 8080;
  int threads = 1;
  std::string data = "tiptoe-data";
  std::string node = "A";
  int tick_rate = 20;
  double drain_seconds = 120;

  std::vector<std::string> trusted_proxies;
  std::vector<std::string> allowed_origins;
  std::string path_prefix;

  RoomSettings rooms;
  Limits limits;
  SiteSettings site;
  NameSettings names;
  WebhookSettings webhooks;

  std::string passphrase;
  std::string admin_token;
  std::string admin_listen;
  bool replays_enabled = true;
  int replays_disk_budget_mb = 1024;
  double replays_keep_days = 0;  ///< 0 is for ever, here and below.
  double results_keep_days = 0;
  LogFormat log_format = LogFormat::text;
  LogLevel log_level = LogLevel::info;

  void declare(SettingBinder& bind);

  std::string_view log_format_name() const;
  std::string_view log_level_name() const;
};

/// Whether a change to a server setting waits for a restart. The others apply on a reload.
bool needs_restart(std::string_view key);

/// Whether a setting's value must stay out of every message.
bool is_secret(std::string_view key);

}  // namespace tiptoe::config
