#include "minigames/script/spelling.hpp"

#include <cctype>
#include <lua.hpp>
#include <map>
#include <set>

#include "minigames/script/api.hpp"
#include "minigames/script/sandbox.hpp"

namespace tiptoe::script {
namespace {

constexpr std::size_t max_unknown_calls = 100;

struct Token {
  std::string_view text;
  int line = 0;
};

bool is_in_word(char letter) {
  return std::isalnum(static_cast<unsigned char>(letter)) != 0 || letter == '_';
}

/// Of the [[text]] or [=[text]=] that `source` starts with, or 0.
std::size_t long_bracket_length(std::string_view source) {
  const std::size_t opening = source.find_first_not_of('=', 1);
  if (!source.starts_with('[') || opening == std::string_view::npos || source[opening] != '[')
    return 0;
  const std::size_t closing = source.find("]" + std::string(opening - 1, '=') + "]", opening);
  return closing == std::string_view::npos ? source.size() : closing + opening + 1;
}

std::size_t token_length(std::string_view source) {
  if (source.starts_with("--")) {
    const std::size_t bracket = long_bracket_length(source.substr(2));
    return bracket > 0 ? bracket + 2 : std::min(source.find('\n'), source.size());
  }
  if (const std::size_t bracket = long_bracket_length(source)) return bracket;
  std::size_t length = 1;
  if (source[0] == '"' || source[0] == '\'') {
    while (length < source.size() && source[length] != source[0])
      length += source[length] == '\\' ? 2 : 1;
    return std::min(length + 1, source.size());
  }
  const auto goes_on = [&](char next) {
    return is_in_word(source[0]) ? is_in_word(next)
                                 : next == source[0] && (next == '.' || next == ':');
  };
  while (length < source.size() && goes_on(source[length])) ++length;
  return length;
}

/// Without comments and spaces, and with two empty ones at each end.
std::vector<Token> tokens_of(std::string_view source) {
  std::vector<Token> tokens(2);
  for (int line = 1; !source.empty();) {
    const std::string_view text = source.substr(0, token_length(source));
    if (!text.starts_with("--") && std::isspace(static_cast<unsigned char>(text[0])) == 0)
      tokens.push_back({text, line});
    line += static_cast<int>(std::ranges::count(text, '\n'));
    source.remove_prefix(text.size());
  }
  tokens.resize(tokens.size() + 2);
  return tokens;
}

/// The names in each table of the library, with the globals under "_G".
std::map<std::string, std::set<std::string>, std::less<>> library_names() {
  std::map<std::string, std::set<std::string>, std::less<>> names;
  Random random(0);
  Sandbox("", random, {}).run([&](lua_State* lua) {
    for (const char* table : {"_G", "math", "string", "table"}) {
      lua_getglobal(lua, table);
      for (lua_pushnil(lua); lua_next(lua, -2) != 0; lua_pop(lua, 1))
        names[table].insert(lua_tostring(lua, -2));
    }
  });
  return names;
}

}  // namespace

// A name that stands anywhere but in a call may be the script's own, so it is given the benefit.
std::vector<UnknownCall> find_unknown_calls(std::string_view source) {
  const std::vector<Token> tokens = tokens_of(source);
  const auto is_call = [&](std::size_t at) {
    std::size_t start = at;
    while (start >= 4 && (tokens[start - 1].text == "." || tokens[start - 1].text == ":") &&
           at - start < 16)
      start -= 2;
    return tokens[at + 1].text == "(" && is_in_word(tokens[at].text[0]) &&
           tokens[start - 1].text != "function";
  };
  std::set<std::string_view> own{"and", "do", "else",   "elseif", "end",  "function", "if",   "in",
                                 "not", "or", "repeat", "return", "then", "until",    "while"};
  for (std::size_t at = 2; at + 2 < tokens.size(); ++at) {
    if (!is_call(at)) own.insert(tokens[at].text);
  }

  auto library = library_names();
  for (const char* left_out : {"coroutine", "debug", "io", "os"}) library.try_emplace(left_out);
  std::set<std::string> round;
  for (const Method& each : methods()) round.emplace(each.name);
  std::set<std::string> any_method = round;
  any_method.insert(library["string"].begin(), library["string"].end());

  std::vector<UnknownCall> found;
  for (std::size_t at = 2; at + 2 < tokens.size() && found.size() < max_unknown_calls; ++at) {
    if (!is_call(at)) continue;
    const std::string name(tokens[at].text);
    const std::string_view joint = tokens[at - 1].text;
    const std::string_view owner = tokens[at - 2].text;
    const std::set<std::string>* known = &library["_G"];
    if (joint == ":") known = owner == "round" ? &round : &any_method;
    if (joint == ".") known = library.contains(owner) ? &library.find(owner)->second : nullptr;
    const bool may_be_own = known == &any_method || known == &library["_G"];
    if (known == nullptr || known->contains(name) || (may_be_own && own.contains(name))) continue;
    found.push_back({tokens[at].line, name, {known->begin(), known->end()}});
  }
  return found;
}

}  // namespace tiptoe::script
