#include "config/server/server_text.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <array>
#include <cctype>
#include <charconv>
#include <string>

namespace tiptoe::config {
namespace {

constexpr std::size_t min_token_length = 16;

bool has_only(std::string_view text, std::string_view punctuation) {
  return std::ranges::all_of(text, [&](char letter) {
    return std::isalnum(static_cast<unsigned char>(letter)) != 0 ||
           punctuation.find(letter) != std::string_view::npos;
  });
}

bool is_number_up_to(std::string_view text, unsigned most) {
  unsigned value = 0;
  const auto parsed = std::from_chars(text.begin(), text.end(), value);
  return parsed.ec == std::errc{} && parsed.ptr == text.end() && value <= most;
}

bool is_filled(std::string_view text) { return !text.empty(); }

bool is_node(std::string_view text) { return text.size() == 1 && has_only(text, ""); }

bool is_token(std::string_view text) {
  const auto fits_a_header = [](char letter) { return letter >= ' ' && letter <= '~'; };
  return text.empty() || (text.size() >= min_token_length && text.front() != ' ' &&
                          text.back() != ' ' && std::ranges::all_of(text, fits_a_header));
}

bool is_listen_address(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  return text.empty() ||
         (colon != std::string_view::npos && colon > 0 && has_only(text, ".:-_[]") &&
          is_number_up_to(text.substr(colon + 1), 65'535));
}

bool is_path_prefix(std::string_view text) { return has_only(text, "/-_.~%"); }

bool is_network(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::string address(text.substr(0, slash));
  const bool is_v6 = address.find(':') != std::string::npos;
  in6_addr parsed{};
  if (::inet_pton(is_v6 ? AF_INET6 : AF_INET, address.c_str(), &parsed) != 1) return false;
  return slash == std::string_view::npos ||
         is_number_up_to(text.substr(slash + 1), is_v6 ? 128 : 32);
}

bool is_origin(std::string_view text) {
  if (!text.starts_with("http://") && !text.starts_with("https://")) return false;
  const std::string_view host = text.substr(text.find("//") + 2);
  return !host.empty() && has_only(host, ".:-_[]");
}

struct TextForm {
  std::string_view key;
  bool (*accepts)(std::string_view);
  std::string_view expected;
};

constexpr auto text_forms = std::to_array<TextForm>({
    {"host", is_filled, "an address such as 127.0.0.1"},
    {"data", is_filled, "a folder's path"},
    {"node", is_node, "one letter or digit"},
    {"admin.token", is_token, "16 or more ASCII characters with no space at either end, or none"},
    {"admin.listen", is_listen_address, "HOST:PORT such as 127.0.0.1:9090, or nothing"},
    {"http.path_prefix", is_path_prefix, "a path such as /games/sneak"},
    {"http.trusted_proxies", is_network, "an IP address, or a network such as 10.0.0.0/8"},
    {"http.allowed_origins", is_origin, "an origin such as https://example.org, with no path"},
});

}  // namespace

std::optional<std::string_view> expected_form(std::string_view key, std::string_view text) {
  const auto form = std::ranges::find(text_forms, key, &TextForm::key);
  if (form == text_forms.end() || form->accepts(text)) return std::nullopt;
  return form->expected;
}

}  // namespace tiptoe::config
