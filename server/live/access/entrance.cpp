#include "server/live/access/entrance.hpp"

#include <nlohmann/json.hpp>

#include "server/net/json_body.hpp"

namespace tiptoe::access {
namespace {

constexpr rooms::Reason wrong_passphrase{"wrong_passphrase", "That is not the passphrase.", 401};
constexpr rooms::Reason too_many_guesses{
    "too_many_guesses", "Too many wrong passphrases from your address. Wait a minute.", 429};

/// A new route under /api/ is guarded unless it is named here. The admin API has its token.
bool is_guarded(std::string_view path) {
  const bool is_open = path == "/api/access" || path == "/api/site" || path == "/api/site/logo" ||
                       path.starts_with("/api/admin/");
  return path == "/ws" || (path.starts_with("/api/") && !is_open);
}

net::Response pass_response(const std::string& pass) {
  const nlohmann::json body{{"pass", pass.empty() ? nlohmann::json() : nlohmann::json(pass)}};
  return net::json_response(200, body.dump());
}

}  // namespace

Entrance::Entrance(monitoring::Metrics& metrics) : metrics_(metrics) {
  for (const rooms::Reason& reason : {passphrase_needed, wrong_passphrase, too_many_guesses})
    metrics_.refusals.declare(reason.code);
}

bool Entrance::configure(const config::ServerSettings& settings) {
  return passphrase_.change(settings.passphrase, settings.limits.wrong_passphrases_per_minute);
}

void Entrance::mount(net::Router& router) {
  router.add_porter(
      [this](const net::Request& request, const net::Reply& reply, const net::Handler& answer) {
        const Verdict verdict = is_guarded(request.path) ? verdict_on(request) : Verdict::right;
        if (verdict == Verdict::right) return answer(request, reply);
        reply(refusal(verdict, passphrase_needed));
      });
  router.add("POST", "/api/access", [this](const net::Request& request, const net::Reply& reply) {
    reply(enter(request));
  });
}

void Entrance::mount_for_operators(net::Router& router) {
  router.add("GET", "/api/admin/pass", [this](const net::Request&, const net::Reply& reply) {
    reply(pass_response(passphrase_.new_pass()));
  });
}

// No cookie, since a frame in another site's page may get none.
Verdict Entrance::verdict_on(const net::Request& request) {
  const std::string_view in_header = request.header("x-tiptoe-pass");
  return passphrase_.try_pass(in_header.empty() ? request.parameter("pass") : in_header,
                              request.caller, std::chrono::steady_clock::now());
}

net::Response Entrance::enter(const net::Request& request) {
  const auto body = net::json_body(request.body);
  const auto words = body.find("passphrase");
  if (words == body.end() || !words->is_string())
    return net::error_response(400, R"(Send {"passphrase": TEXT}.)", "bad_request");
  const Verdict verdict = passphrase_.try_words(words->get<std::string>(), request.caller,
                                                std::chrono::steady_clock::now());
  return verdict == Verdict::right ? pass_response(passphrase_.new_pass())
                                   : refusal(verdict, wrong_passphrase);
}

net::Response Entrance::refusal(Verdict verdict, const rooms::Reason& if_wrong) {
  const rooms::Reason& reason = verdict == Verdict::wrong ? if_wrong : too_many_guesses;
  metrics_.refusals.add(reason.code);
  net::Response response = net::error_response(reason.http_status, reason.message, reason.code);
  if (verdict == Verdict::wrong) response.headers["WWW-Authenticate"] = "Tiptoe-Pass";
  return response;
}

}  // namespace tiptoe::access
