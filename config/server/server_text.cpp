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

template <std::size_t Least, std::size_t Most>
bool has_bytes(std::string_view text) {
  const bool is_blank = text.find_first_not_of(" \t\r\n") == std::string_view::npos;
  return text.empty() ? Least == 0 : !is_blank && text.size() <= Most;
}

bool is_color(std::string_view text) {
  return text.empty() ||
         (text.size() == 7 && text.front() == '#' &&
          text.find_first_not_of("0123456789abcdefABCDEF", 1) == std::string_view::npos);
}

bool is_web_address(std::string_view text) {
  const auto is_visible = [](char letter) { return letter > ' ' && letter <= '~'; };
  const std::size_t host = text.find("//") + 2;
  return text.empty() ||
         ((text.starts_with("http://") || text.starts_with("https://")) && host < text.size() &&
          text[host] != '/' && std::ranges::all_of(text, is_visible));
}

// Those of the package that server/live/names takes its lists from.
constexpr std::string_view word_list_languages =
    "one of ar cs da de en eo es fa fi fil fr hi hu it ja kab ko nl no pl pt ru sv th tr zh";

bool is_word_list(std::string_view text) {
  const std::string codes = std::string(word_list_languages.substr(sizeof "one of" - 1)) + " ";
  return has_only(text, "") && codes.find(" " + std::string(text) + " ") != std::string::npos;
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
    {"site.embed_origins", is_origin, "an origin such as https://example.org, with no path"},
    {"site.name", has_bytes<1, 80>, "a name of up to 80 bytes"},
    {"site.message", has_bytes<0, 1000>, "a text of up to 1000 bytes, or nothing"},
    {"site.color", is_color, "a colour such as #1d7a5f, or nothing"},
    {"names.word_lists", is_word_list, word_list_languages},
    {"names.blocked_words", has_bytes<1, 80>, "a word of up to 80 bytes"},
    {"names.allowed_words", has_bytes<1, 80>, "a word of up to 80 bytes"},
    {"names.reserved", has_bytes<1, 80>, "a name of up to 80 bytes"},
    {"access.passphrase", has_bytes<0, 200>, "up to 200 bytes that are not all spaces, or nothing"},
    {"webhooks.url", is_web_address, "an http:// or https:// address with no spaces, or nothing"},
});

}  // namespace

std::optional<std::string_view> expected_form(std::string_view key, std::string_view text) {
  const auto form = std::ranges::find(text_forms, key, &TextForm::key);
  if (form == text_forms.end() || form->accepts(text)) return std::nullopt;
  return form->expected;
}

}  // namespace tiptoe::config
