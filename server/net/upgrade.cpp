#include "server/net/upgrade.hpp"

#include <openssl/evp.h>
#include <openssl/sha.h>

#include <algorithm>
#include <array>

#include "server/net/address.hpp"
#include "server/net/url.hpp"

namespace tiptoe::net {
namespace {

constexpr std::size_t websocket_key_characters = 24;

// The same for "https://Example.org:443/" and "example.org". Behind a proxy that ends TLS the
// scheme is unknown, so both usual ports count as one.
std::string authority_of(std::string_view origin_or_host) {
  std::string text = lower_case(origin_or_host);
  const auto url = Url::parse(text.find("://") == std::string::npos ? "//" + text : text);
  if (!url || url->path.size() > 1 || url->has_query) return text;
  return HostPort{url->host, url->port == 443 ? 80 : url->port.value_or(80)}.text();
}

}  // namespace

std::optional<Response> upgrade_refusal(const Request& request) {
  if (lower_case(request.header("upgrade")) != "websocket" ||
      request.header("sec-websocket-version") != "13") {
    Response refusal = error_response(426, "This address takes only WebSocket connections.");
    refusal.headers = {{"Upgrade", "websocket"}, {"Sec-WebSocket-Version", "13"}};
    return refusal;
  }
  if (request.header("sec-websocket-key").size() != websocket_key_characters) {
    return error_response(400, "Sec-WebSocket-Key must be 16 bytes in base64.");
  }
  return std::nullopt;
}

std::string upgrade_reply(const Request& request) {
  const std::string challenge =
      std::string(request.header("sec-websocket-key")) + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
  std::array<unsigned char, SHA_DIGEST_LENGTH> digest{};
  SHA1(reinterpret_cast<const unsigned char*>(challenge.data()), challenge.size(), digest.data());
  std::array<unsigned char, std::size_t{2} * SHA_DIGEST_LENGTH> answer{};
  const int size = EVP_EncodeBlock(answer.data(), digest.data(), digest.size());
  return "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
         "Sec-WebSocket-Accept: " +
         std::string(answer.begin(), answer.begin() + size) + "\r\n\r\n";
}

bool origin_allowed(const Request& request, std::span<const std::string> allowed_origins) {
  const std::string origin = lower_case(request.header("origin"));
  if (origin.empty() || authority_of(origin) == authority_of(request.header("host"))) return true;
  if (request.caller.by_proxy &&
      authority_of(origin) == authority_of(request.header("x-forwarded-host"))) {
    return true;
  }
  return std::ranges::any_of(allowed_origins, [&](const std::string& allowed) {
    return allowed == "*" || lower_case(allowed) == origin || lower_case(allowed) == origin + "/";
  });
}

}  // namespace tiptoe::net
