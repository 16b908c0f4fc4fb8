#include "server/net/http.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>
#include <sstream>

#include "server/base/log.hpp"

namespace tiptoe::net {
namespace {

std::string_view value_in(const TextMap& map, std::string_view name) {
  const auto found = map.find(name);
  return found == map.end() ? std::string_view{} : found->second;
}

bool pattern_matches(std::string_view pattern, std::string_view path) {
  if (!pattern.ends_with('*')) return path == pattern;
  return path.starts_with(pattern.substr(0, pattern.size() - 1));
}

}  // namespace

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) {
    if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
  }
  return lower;
}

std::string_view Request::parameter(std::string_view name) const { return value_in(query, name); }

std::string_view Request::header(std::string_view lower_case_name) const {
  return value_in(headers, lower_case_name);
}

bool Request::accepts_gzip() const {
  std::istringstream list(lower_case(header("accept-encoding")));
  for (std::string item; std::getline(list, item, ',');) {
    std::erase_if(item, [](char letter) { return letter == ' ' || letter == '\t'; });
    const std::string coding = item.substr(0, item.find(';'));
    if (coding != "gzip" && coding != "x-gzip") continue;
    const std::size_t weight = item.find(";q=");
    return weight == std::string::npos ||
           item.find_first_of("123456789", weight) != std::string::npos;
  }
  return false;
}

Response text_response(int status, std::string text) {
  return {status, "text/plain; charset=utf-8", std::move(text)};
}

Response json_response(int status, std::string json) {
  return {status, "application/json", std::move(json)};
}

Response error_response(int status, std::string_view message, std::string_view reason) {
  nlohmann::json body{{"error", message}};
  if (!reason.empty()) body["reason"] = reason;
  Response response =
      json_response(status, body.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace));
  if (status == 429 || status == 503) response.headers["Retry-After"] = "10";
  return response;
}

Response busy_response(std::string_view message) {
  Response response = error_response(503, message, "busy");
  response.headers["Retry-After"] = "1";
  return response;
}

std::string content_security_policy(std::span<const std::string> framing_origins) {
  std::string policy =
      "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; base-uri 'self'; "
      "form-action 'self'; frame-ancestors 'self'";
  for (const std::string& origin : framing_origins) policy += " " + origin;
  return policy;
}

void Router::add(std::string method, std::string pattern, Handler handler) {
  const auto shorter = std::ranges::find_if(
      routes_, [&](const Route& route) { return route.pattern.size() < pattern.size(); });
  routes_.insert(shorter, {std::move(method), std::move(pattern), std::move(handler)});
}

void Router::dispatch(const Request& request, const Reply& reply) const {
  pass_to(0, request, reply);
}

void Router::pass_to(std::size_t porter, const Request& request, const Reply& reply) const {
  if (porter == porters_.size()) return answer(request, reply);
  porters_[porter](request, reply, std::bind_front(&Router::pass_to, this, porter + 1));
}

void Router::answer(Request request, const Reply& reply) const {
  if (request.method == "HEAD") request.method = "GET";
  std::string allowed;
  for (const Route& route : routes_) {
    if (!pattern_matches(route.pattern, request.path)) continue;
    if (route.method != request.method) {
      if (allowed.find(route.method) != std::string::npos) continue;
      allowed += (allowed.empty() ? "" : ", ") + route.method;
      continue;
    }
    if (route.pattern.ends_with('*')) request.rest = request.path.substr(route.pattern.size() - 1);
    try {
      return route.handler(request, reply);
    } catch (const std::exception& error) {
      log::error("{} {} failed: {}", route.method, route.pattern, error.what());
      return reply(error_response(500, "The server failed to answer that."));
    }
  }
  if (allowed.empty()) return reply(error_response(404, "There is nothing at this address."));
  Response refusal = error_response(405, "This address takes only " + allowed + ".");
  refusal.headers["Allow"] = allowed;
  reply(std::move(refusal));
}

}  // namespace tiptoe::net
