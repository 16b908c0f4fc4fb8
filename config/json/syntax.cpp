#include "config/json/syntax.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "config/json/encoding.hpp"
#include "config/json/wording.hpp"

namespace tiptoe::config {
namespace {

/// The length of the comment or odd space that `rest` starts with, or 0.
std::size_t ignorable_length(std::string_view rest) {
  if (rest.starts_with("//")) return std::min(rest.find_first_of("\r\n"), rest.size());
  if (rest.starts_with("/*")) {
    const std::size_t close = rest.find("*/", 2);
    return close == std::string_view::npos ? 0 : close + 2;
  }
  if (rest == "\x1a") return 1;  // How DOS tools end a file.
  for (const std::string_view space : {"\u00a0", "\u200b", "\ufeff"}) {
    if (rest.starts_with(space)) return space.size();
  }
  return 0;
}

/// A long word is not repeated, because it may be a secret that lost its quotes.
std::string_view first_word(std::string_view rest) {
  constexpr std::size_t longest = 12;
  const std::size_t length = std::min(rest.find_first_of(" \t\r\n,:\"[]{}"), rest.size());
  if (length > 0 && length <= longest) return rest.substr(0, length);
  return take_character(rest);
}

std::string_view advice_for_start(std::string_view rest) {
  constexpr auto advice = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"'", "expected straight double quotes"},
      {"‘", "expected straight double quotes"},
      {"“", "expected straight double quotes"},
      {"”", "expected straight double quotes"},
      {"„", "expected straight double quotes"},
      {"−", "expected a plain minus sign, -"},
      {"`", "expected JSON with no Markdown fence round it"},
      {"#", "but a comment starts with //"},
      {"/*", "but no */ closes this comment"},
  });
  for (const auto& [start, text] : advice) {
    if (rest.starts_with(start)) return text;
  }
  return "";
}

std::string_view advice_for_message(std::string_view message) {
  constexpr auto advice = std::to_array<std::pair<std::string_view, std::string_view>>({
      {"number overflow", "expected a smaller number"},
      {"invalid number", "expected a number such as 0.5 or -12"},
      {"expected end of input", "expected nothing more after the closing bracket"},
      {"parsing object key", "expected a key in double quotes"},
      {"parsing object separator", "expected a colon after the key"},
      {"parsing object", "expected a comma before it, or }"},
      {"parsing array", "expected a comma before it, or ]"},
  });
  for (const auto& [part, text] : advice) {
    if (message.find(part) != std::string_view::npos) return text;
  }
  return "expected a number, text in double quotes, true, false, a list or an object";
}

}  // namespace

std::size_t end_of_string(std::string_view text, std::size_t start) {
  for (std::size_t at = start + 1; at < text.size(); ++at) {
    if (text[at] == '"') return at + 1;
    if (text[at] == '\\') ++at;
  }
  return text.size();
}

std::string blank_comments(std::string text) {
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = std::string_view(text).substr(at);
    if (rest.front() == '"') {
      at = end_of_string(text, at);
    } else if (const std::size_t length = ignorable_length(rest); length > 0) {
      text.replace(at, length, length, ' ');
      at += length;
    } else if (rest.starts_with("/*")) {
      break;  // It is never closed, which the parser will report.
    } else {
      ++at;
    }
  }
  return text;
}

std::string blank_trailing_commas(std::string text) {
  char previous = ',';
  for (std::size_t at = text.find_first_not_of(json_spaces); at < text.size();) {
    const char here = text[at];
    const std::size_t next =
        text.find_first_not_of(json_spaces, here == '"' ? end_of_string(text, at) : at + 1);
    const bool before_close = next < text.size() && (text[next] == '}' || text[next] == ']');
    if (here == ',' && before_close && previous != '[' && previous != '{') text[at] = ' ';
    previous = here;
    at = next;
  }
  return text;
}

std::string tame_numbers(std::string text) {
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = std::string_view(text).substr(at);
    if (rest.front() == '"') {
      at = end_of_string(text, at);
      continue;
    }
    if (rest.starts_with("NaN")) text.replace(at, 3, "0.0");
    if (rest.starts_with("Infinity")) text.replace(at, 8, "0.000000");
    const bool starts_exponent = rest.front() == 'e' || rest.front() == 'E';
    ++at;
    if (!starts_exponent) continue;
    // The string's terminator ends both of these.
    if (text[at] == '+' || text[at] == '-') ++at;
    while (text[at] >= '0' && text[at] <= '9') text[at++] = '0';
  }
  return text;
}

std::string explain_syntax_error(std::string_view text, std::size_t offset,
                                 std::string_view parser_message) {
  if (text.find_first_not_of(json_spaces) == std::string_view::npos) {
    return "the file is empty, expected a JSON object";
  }
  if (offset >= text.size()) return "the file ends too early, before a closing } or ]";
  const std::string_view message = parser_message.substr(0, parser_message.find("; last read"));
  if (message.find("invalid string") != std::string_view::npos) {
    const bool bad_escape = message.find("backslash") != std::string_view::npos ||
                            message.find("\\u'") != std::string_view::npos ||
                            message.find("surrogate") != std::string_view::npos;
    return bad_escape ? R"(this text has a wrong escape; write a backslash as \\)"
                      : R"(this text has no closing quote on its line, or a tab not written as \t)";
  }
  const std::string_view rest = text.substr(offset);
  std::string advice(advice_for_start(rest));
  if (advice.empty()) advice = advice_for_message(message);
  if (offset > 0 && text[offset - 1] == ',' && rest.front() >= '0' && rest.front() <= '9') {
    advice += " (a decimal point is a dot)";
  }
  return fmt::format("found {}, {}", rest.front() == '"' ? "text" : quote(first_word(rest)),
                     advice);
}

}  // namespace tiptoe::config
