#include "server/live/access/embedding.hpp"

#include <algorithm>

namespace tiptoe::access {
namespace {

bool is_for_operators(std::string_view path) {
  return path.starts_with("/admin") || path.starts_with("/api/admin/") || path == "/metrics";
}

net::TextMap headers_for_readers(std::span<const std::string> origins,
                                 const net::Request& request) {
  net::TextMap headers{{"Vary", "Origin"}};
  const std::string origin = net::lower_case(request.header("origin"));
  if (std::ranges::count(origins, origin, net::lower_case) == 0) return headers;
  headers["Access-Control-Allow-Origin"] = origin;
  if (request.method == "OPTIONS") {
    headers["Access-Control-Allow-Headers"] = "Content-Type, X-Tiptoe-Pass";
    headers["Access-Control-Allow-Methods"] = "GET";
    headers["Access-Control-Max-Age"] = "600";
  }
  return headers;
}

}  // namespace

void allow_embedding(std::span<const std::string> origins, const net::Request& request,
                     const net::Reply& reply, const net::Handler& answer) {
  if (origins.empty() || is_for_operators(request.path)) return answer(request, reply);
  net::TextMap added =
      request.path.starts_with("/api/")
          ? headers_for_readers(origins, request)
          : net::TextMap{{"Content-Security-Policy", net::content_security_policy(origins)}};
  if (added.contains("Access-Control-Allow-Methods"))
    return reply({.status = 204, .headers = std::move(added)});
  answer(request, [reply, added = std::move(added)](net::Response response) {
    for (const auto& [name, value] : added) {
      std::string& header = response.headers[name];
      header += (header.empty() ? "" : ", ") + value;
    }
    reply(std::move(response));
  });
}

}  // namespace tiptoe::access
