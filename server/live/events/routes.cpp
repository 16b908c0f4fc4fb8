#include "server/live/events/routes.hpp"

#include <nlohmann/json.hpp>

#include "config/json/one_line.hpp"
#include "server/base/log.hpp"
#include "server/live/admin/routes.hpp"
#include "server/live/events/event_request.hpp"
#include "server/live/rooms/names.hpp"
#include "server/live/storage/unix_time.hpp"

namespace tiptoe::events {
namespace {

constexpr std::string_view csv_ending = ".csv";

net::Response unknown_event() {
  return net::error_response(no_such_event.http_status, no_such_event.message, no_such_event.code);
}

}  // namespace

Routes::Routes(rooms::Lobby& lobby, Ledger& ledger, monitoring::Metrics& metrics, Dealer::Post post)
    : lobby_(lobby), ledger_(ledger), metrics_(metrics), dealer_(lobby, ledger, std::move(post)) {
  for (const rooms::Reason& reason : {no_such_event, event_over, event_full})
    metrics_.refusals.declare(reason.code);
}

void Routes::add(net::Router& router, const char* method, const char* pattern, Answer answer) {
  router.add(method, pattern, [this, answer](const net::Request& request, const net::Reply& reply) {
    reply((this->*answer)(request));
  });
}

// The code comes last, where a cluster's proxy looks for it. So one node fills the rooms, although
// any could.
void Routes::mount(net::Router& router) {
  add(router, "GET", "/api/events/*", &Routes::show);
  add(router, "POST", "/api/events/*", &Routes::join);
}

void Routes::mount_for_operators(net::Router& router) {
  add(router, "GET", "/api/admin/events", &Routes::list);
  add(router, "POST", "/api/admin/events", &Routes::open);
  add(router, "GET", "/api/admin/events/*", &Routes::inspect);
  add(router, "PATCH", "/api/admin/events/*", &Routes::advance);
  add(router, "DELETE", "/api/admin/events/*", &Routes::remove);
}

void Routes::keep_up() {
  if (const double days = settings().results_keep_days; days > 0) {
    const auto age = std::chrono::ceil<std::chrono::milliseconds>(days * std::chrono::days(1));
    ledger_.drop_older(storage::now_unix_ms() - age.count());
  }
  dealer_.keep_up();
}

// A right code is refused too once the allowance is spent, or else guessing could go on.
rooms::Lobby::Answer<Event> Routes::find_for_player(const net::Request& request) {
  const int per_minute = settings().limits.wrong_codes_per_minute;
  const auto now = std::chrono::steady_clock::now();
  if (wrong_codes_.is_spent(request.caller, per_minute, now))
    return tl::unexpected(rooms::reason::too_many_codes);
  if (auto event = ledger_.find(rooms::normal_code(request.rest))) return std::move(*event);
  wrong_codes_.charge(request.caller, per_minute, now);
  return tl::unexpected(no_such_event);
}

net::Response Routes::show(const net::Request& request) {
  if (const auto version = ledger_.version(); std::exchange(shown_version_, version) != version)
    shown_.clear();
  const auto event = find_for_player(request);
  if (!event) return refusal(event.error());
  std::string& body = shown_[event->code];
  if (body.empty())
    body = config::one_line(standings_json(*event, ledger_.standings(*event), Reader::player));
  return net::json_response(200, body);
}

net::Response Routes::join(const net::Request& request) {
  const auto event = find_for_player(request);
  if (!event) return refusal(event.error());
  const admin::Json given = admin::body_member(request, "browser");
  const rooms::JoinRequest who{.room = "",
                               .browser = given.is_string() ? given.get<std::string>() : ""};
  if (who.secrets().browser.empty()) {
    return admin::bad_request(
        R"(Send {"browser": SECRET}, with the 32 characters that /ws will be given.)");
  }
  if (!joins_.take(request.caller, settings().limits.joins_per_minute,
                   std::chrono::steady_clock::now())) {
    return refusal(rooms::reason::too_many_joins);
  }
  const auto room = dealer_.deal(*event, who.browser);
  return room ? admin::ok({{"room", *room}}) : refusal(room.error());
}

net::Response Routes::list(const net::Request& /*request*/) {
  admin::Json events = admin::Json::array();
  for (const Event& event : ledger_.list()) events.push_back(event_json(event, Reader::admin));
  return admin::ok({{"events", std::move(events)}, {"max_seats", settings().rooms.max_players}});
}

net::Response Routes::open(const net::Request& request) {
  const auto wanted = EventRequest::parse(request.body, settings().rooms.max_players);
  if (!wanted) return admin::bad_request(wanted.error().message);
  const rooms::ActiveConfig& active = lobby_.active();
  const auto served = wanted->game.empty() ? active.default_game() : active.find(wanted->game);
  if (!served) return admin::no_such_game(wanted->game);
  if (ledger_.list().size() >= max_events) {
    return net::error_response(
        409, fmt::format("There are {} events already. Delete an old one.", max_events),
        "too_many_events");
  }
  constexpr std::uint64_t drawn_seeds = 1'000'000'000;
  const Event event{.code = rooms::make_code(settings().node.front(), secure_random()),
                    .title = wanted->title,
                    .game = served->game->name,
                    .game_title = served->game->title,
                    .seed = wanted->seed.value_or(secure_random() % drawn_seeds),
                    .seats = wanted->seats,
                    .opened_unix_ms = storage::now_unix_ms()};
  ledger_.write(event);
  log::info("an operator opened an event of {}", event.game);
  return net::json_response(201, config::one_line(event_json(event, Reader::admin)));
}

net::Response Routes::inspect(const net::Request& request) {
  std::string_view code = request.rest;
  const bool as_csv = code.ends_with(csv_ending);
  if (as_csv) code.remove_suffix(csv_ending.size());
  const auto event = ledger_.find(rooms::normal_code(code));
  if (!event) return unknown_event();
  const std::vector<Team> teams = ledger_.standings(*event);
  if (!as_csv) return admin::ok(standings_json(*event, teams, Reader::admin));
  return {.content_type = "text/csv; charset=utf-8",
          .body = standings_csv(teams),
          .headers = {{"Content-Disposition",
                       fmt::format("attachment; filename=\"event-{}.csv\"", event->code)}}};
}

net::Response Routes::advance(const net::Request& request) {
  auto event = ledger_.find(rooms::normal_code(request.rest));
  if (!event) return unknown_event();
  const Result<Phase> phase = phase_asked_for(request.body);
  if (!phase) return admin::bad_request(phase.error().message);
  if (*phase < event->phase)
    return net::error_response(409, "That event is over. Open another.", event_over.code);
  event->phase = *phase;
  ledger_.write(*event);
  dealer_.keep_up();
  return admin::ok(event_json(*event, Reader::admin));
}

net::Response Routes::remove(const net::Request& request) {
  const auto event = ledger_.find(rooms::normal_code(request.rest));
  if (!event) return unknown_event();
  ledger_.remove(*event);
  dealer_.keep_up();
  return admin::ok();
}

net::Response Routes::refusal(const rooms::Reason& reason) {
  metrics_.refusals.add(reason.code);
  return net::error_response(reason.http_status, reason.message, reason.code);
}

}  // namespace tiptoe::events
