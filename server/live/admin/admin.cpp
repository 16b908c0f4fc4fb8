#include "server/live/admin/admin.hpp"

#include <openssl/crypto.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "config/files/files.hpp"
#include "server/base/log.hpp"
#include "server/base/process.hpp"
#include "server/live/admin/recent_rounds.hpp"
#include "server/live/admin/routes.hpp"
#include "server/live/archive/archive.hpp"
#include "server/live/storage/store.hpp"
#include "server/live/storage/unix_time.hpp"

namespace tiptoe::admin {
namespace {

std::string_view bearer_token(const net::Request& request) {
  constexpr std::string_view scheme = "bearer ";
  const std::string_view header = request.header("authorization");
  const auto lower = [](unsigned char letter) { return std::tolower(letter); };
  if (!std::ranges::equal(header.substr(0, scheme.size()), scheme, {}, lower)) return {};
  return header.substr(scheme.size());
}

/// Comparing hashes in constant time gives away neither the token's letters nor its length.
bool is_same_secret(std::string_view given, std::string_view secret) {
  const std::string given_hash = config::sha256_hex(given);
  const std::string secret_hash = config::sha256_hex(secret);
  return CRYPTO_memcmp(given_hash.data(), secret_hash.data(), secret_hash.size()) == 0;
}

net::Response unauthorized(std::string_view message) {
  net::Response response = net::error_response(401, message, "wrong_admin_token");
  response.headers["WWW-Authenticate"] = "Bearer";
  return response;
}

Json json_of(const History& history) {
  Json samples = Json::array();
  for (const Sample& sample : history.samples()) {
    samples.push_back({{"unix_ms", sample.unix_ms},
                       {"players", sample.players},
                       {"rooms", sample.rooms},
                       {"tick_mean_ms", sample.tick_mean_ms},
                       {"tick_p99_ms", sample.tick_p99_ms}});
  }
  return {{"samples", std::move(samples)}};
}

Json text_or_null(const std::optional<std::string>& text) { return text ? Json(*text) : Json(); }

std::chrono::milliseconds age_of(double days) {
  return std::chrono::ceil<std::chrono::milliseconds>(days * std::chrono::days(1));
}

}  // namespace

Admin::Admin(Control& control, storage::Store& store, replay::Archive& archive,
             monitoring::Metrics& metrics, const std::string& node)
    : bans_(store.notes()),
      shared_games_(control, store.notes(), node),
      backend_{control, store, archive, metrics, bans_, shared_games_, node, [this] { keep_up(); }},
      erasures_(store.notes().erasures()),
      banned_(bans_.banned()) {
  metrics.refusals.declare("wrong_admin_token");
  metrics.refusals.declare("too_many_wrong_admin_tokens");
  routes_.add("GET", "/api/admin/status",
              [this](const net::Request&, const net::Reply& reply) { reply(status()); });
  routes_.add("GET", "/api/admin/history", [this](const net::Request&, const net::Reply& reply) {
    reply(ok(json_of(history_)));
  });
  add_room_routes(routes_, backend_);
  add_game_routes(routes_, backend_);
  add_leaderboard_routes(routes_, backend_);
  add_round_routes(routes_, backend_);
  add_ban_routes(routes_, backend_);
  add_erasure_routes(routes_, backend_);
}

void Admin::keep_up() {
  forget_erased_names();
  send_off_the_banned();
  shared_games_.take_news();
  apply_ages();
}

void Admin::forget_erased_names() {
  const auto before = std::exchange(erasures_, backend_.store.notes().erasures());
  if (erasures_ == before) return;
  backend_.archive.await_erasures([](const replay::EraseProgress&) {});  // That wakes its thread.
  // Whoever has a name that was erased earlier took it since.
  backend_.control.forget_names([before, now = erasures_](std::string_view name) {
    return now->date_of(name) != before->date_of(name);
  });
}

void Admin::send_off_the_banned() {
  const auto before = std::exchange(banned_, bans_.banned());
  if (banned_ == before) return;
  backend_.control.send_off([banned = banned_](const rooms::Origin& origin) {
    return banned->includes(origin.browser, origin.address);
  });
}

void Admin::apply_ages() {
  const config::ServerSettings& settings = backend_.control.settings();
  const std::chrono::milliseconds results_age = age_of(settings.results_keep_days);
  backend_.store.set_max_age(results_age);
  backend_.archive.set_max_age(age_of(settings.replays_keep_days));
  drop_old_rounds(backend_.store.notes(),
                  results_age.count() == 0 ? 0 : storage::now_unix_ms() - results_age.count());
}

void Admin::mount(net::Router& router) {
  for (const char* method : {"GET", "POST", "PATCH", "DELETE"}) {
    router.add(method, "/api/admin/*",
               [this](const net::Request& request, const net::Reply& reply) {
                 if (auto refusal = refusal_of(request)) return reply(std::move(*refusal));
                 routes_.dispatch(request, reply);
               });
  }
}

void Admin::note_reload(const Result<void>& outcome) {
  config_problem_ = outcome ? std::nullopt : std::optional(outcome.error().message);
  shared_games_.try_again();
}

std::optional<net::Response> Admin::refusal_of(const net::Request& request) {
  const config::ServerSettings& settings = backend_.control.settings();
  if (settings.admin_token.empty()) {
    return net::error_response(403,
                               "The admin page is off. To turn it on, set TIPTOE_ADMIN_TOKEN (or "
                               "admin.token in server.json) to a secret of 16 characters or more.",
                               "admin_off");
  }
  // The right token is refused too, or else guessing could go on at full speed.
  const int allowed = settings.limits.wrong_admin_tokens_per_minute;
  const auto now = std::chrono::steady_clock::now();
  if (wrong_tokens_.is_spent(request.caller, allowed, now)) {
    backend_.metrics.refusals.add("too_many_wrong_admin_tokens");
    net::Response response = net::error_response(
        429, "Too many wrong tokens came from your address. Wait a minute.", "rate_limited");
    response.headers["Retry-After"] = "60";
    return response;
  }

  const std::string_view token = bearer_token(request);
  if (is_same_secret(token, settings.admin_token)) return std::nullopt;
  backend_.metrics.refusals.add("wrong_admin_token");
  if (token.empty())
    return unauthorized("Send the admin token as \"Authorization: Bearer TOKEN\".");
  wrong_tokens_.charge(request.caller, allowed, now);
  log::warning("wrong admin token from {}", request.caller.address);
  return unauthorized("That is not the admin token.");
}

net::Response Admin::status() const {
  const monitoring::Metrics& metrics = backend_.metrics;
  const monitoring::ProcessUsage usage = monitoring::process_usage();
  const config::ServerSettings& settings = backend_.control.settings();
  const auto& folder = backend_.control.config_folder();
  const replay::EraseProgress erasing = backend_.archive.erase_progress();
  Json refusals = Json::object();
  for (const auto& [labels, count] : metrics.refusals.values()) refusals[labels[0]] = count;
  return ok({{"version", TIPTOE_VERSION},
             {"uptime_seconds", std::time(nullptr) - usage.start_unix_seconds},
             {"tick_rate", settings.tick_rate},
             {"rooms", metrics.rooms.value()},
             {"players", metrics.players.value()},
             {"spectators", metrics.spectators.value()},
             {"memory_bytes", usage.resident_bytes},
             {"replay_bytes", metrics.replay_bytes.value()},
             {"results_keep_days", settings.results_keep_days},
             {"replays_keep_days", settings.replays_keep_days},
             {"refusals", std::move(refusals)},
             {"config_folder", folder ? Json(folder->string()) : Json()},
             {"config_problem", text_or_null(config_problem_)},
             {"replay_problem", text_or_null(backend_.archive.problem())},
             {"storage_problem", text_or_null(backend_.store.problem())},
             {"erasing", !erasing.is_done},
             {"erasing_problem", text_or_null(erasing.problem)},
             {"sharing_problems", shared_games_.problems()},
             {"conflicts", shared_games_.conflicts()}});
}

}  // namespace tiptoe::admin
