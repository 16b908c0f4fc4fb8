#include "server/net/http_text.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>
#include <http_parser.h>

#include <climits>
#include <cstdint>
#include <utility>

#include "server/net/url.hpp"

namespace tiptoe::net {
namespace {

// What the library is told at the end of a head.
constexpr int no_body_follows = 1;

// uriparser's own splitter gives C strings, which would cut a value short at %00.
TextMap query_of(std::string_view text) {
  TextMap query;
  while (!text.empty()) {
    const std::string_view pair = text.substr(0, text.find('&'));
    text.remove_prefix(std::min(pair.size() + 1, text.size()));
    const std::string_view name = pair.substr(0, pair.find('='));
    const std::string_view value = pair.substr(std::min(name.size() + 1, pair.size()));
    query.try_emplace(percent_decoded(name, true), percent_decoded(value, true));
  }
  return query;
}

}  // namespace

struct MessageParser::State {
  std::size_t max_header_bytes;
  std::size_t max_body_bytes;
  http_parser parser{};
  bool answers_head = false;
  TextMap headers{};
  std::string body{};
  Request request{};
  Response response{};
  std::string target{}, name{}, value{};
  std::size_t header_bytes = 0;
  std::optional<Problem> problem{};
  bool started = false, in_value = false, in_body = false, complete = false, keeps_alive = false;

  static State& of(http_parser* parser) { return *static_cast<State*>(parser->data); }

  // Each of these gives 0 to go on.
  int refuse(int status, std::string_view reason, std::string message) {
    problem = Problem{status, reason, std::move(message)};
    return -1;
  }

  int add_to_head(std::string& text, std::string_view part) {
    text += part;
    header_bytes += part.size();
    if (header_bytes <= max_header_bytes) return 0;
    return refuse(431, "header_too_large",
                  fmt::format("The headers are over {} bytes.", max_header_bytes));
  }

  void end_header() {
    if (!std::exchange(in_value, false)) return;
    value.erase(value.find_last_not_of(" \t") + 1);
    header_bytes += std::string_view(": \r\n").size();
    // A trailer comes after any proxy has vouched for the headers.
    if (!in_body) {
      std::string& kept = headers[lower_case(name)];
      kept += (kept.empty() ? "" : ", ") + value;
    }
    name.clear();
    value.clear();
  }

  int check_body(std::uint64_t size) {
    if (size <= max_body_bytes) return 0;
    return refuse(413, "body_too_large", fmt::format("The body is over {} bytes.", max_body_bytes));
  }

  int end_head() {
    end_header();
    in_body = true;
    if (answers_head) return no_body_follows;
    if (parser.type == HTTP_REQUEST && read_request_line() != 0) return -1;
    return parser.content_length == ULLONG_MAX ? 0 : check_body(parser.content_length);
  }

  int read_request_line() {
    http_parser_url url{};
    if (http_parser_parse_url(target.data(), target.size(), 0, &url) != 0) {
      return refuse(400, "bad_request", "The request's address is malformed.");
    }
    const auto part = [&](http_parser_url_fields field) {
      return std::string_view(target).substr(url.field_data[field].off, url.field_data[field].len);
    };
    request.method = http_method_str(static_cast<http_method>(parser.method));
    request.path = percent_decoded(part(UF_PATH));
    request.query = query_of(part(UF_QUERY));
    return 0;
  }

  void end_message() {
    complete = true;
    keeps_alive = http_should_keep_alive(&parser) != 0;
    if (parser.type == HTTP_REQUEST) {
      request.headers = std::move(headers);
      request.body = std::move(body);
    } else {
      response = {.status = static_cast<int>(parser.status_code),
                  .body = std::move(body),
                  .headers = std::move(headers)};
    }
    http_parser_pause(&parser, 1);
  }

  // No bytes stand for the end of the connection.
  std::size_t execute(std::string_view bytes) {
    static const http_parser_settings on = callbacks();
    if (complete || problem) return 0;
    const std::size_t used = http_parser_execute(&parser, &on, bytes.data(), bytes.size());
    const auto error = static_cast<http_errno>(parser.http_errno);
    if (error != HPE_OK && !complete && !problem) {
      refuse(400, "bad_request",
             fmt::format("This is not HTTP: {}.", http_errno_description(error)));
    }
    return used;
  }

  static http_parser_settings callbacks() {
    http_parser_settings on{};
    on.on_url = [](http_parser* from, const char* at, std::size_t size) {
      return of(from).add_to_head(of(from).target, {at, size});
    };
    on.on_header_field = [](http_parser* from, const char* at, std::size_t size) {
      of(from).end_header();
      return of(from).add_to_head(of(from).name, {at, size});
    };
    on.on_header_value = [](http_parser* from, const char* at, std::size_t size) {
      of(from).in_value = true;
      return of(from).add_to_head(of(from).value, {at, size});
    };
    on.on_headers_complete = [](http_parser* from) { return of(from).end_head(); };
    on.on_body = [](http_parser* from, const char* at, std::size_t size) {
      return of(from).check_body(of(from).body.append(at, size).size());
    };
    on.on_message_complete = [](http_parser* from) {
      of(from).end_message();
      return 0;
    };
    return on;
  }
};

MessageParser::MessageParser(std::size_t max_header_bytes, std::size_t max_body_bytes)
    : state_(std::make_unique<State>(State{max_header_bytes, max_body_bytes})) {
  state_->parser.data = state_.get();
}

MessageParser::~MessageParser() = default;

std::size_t MessageParser::feed(std::string_view bytes) {
  if (bytes.empty()) return 0;
  state_->started = true;
  return state_->execute(bytes);
}

bool MessageParser::started() const { return state_->started; }
const std::optional<MessageParser::Problem>& MessageParser::problem() const {
  return state_->problem;
}
bool MessageParser::complete() const { return state_->complete; }

RequestParser::RequestParser(std::size_t max_header_bytes, std::size_t max_body_bytes)
    : MessageParser(max_header_bytes, max_body_bytes) {
  http_parser_init(&state().parser, HTTP_REQUEST);
}

bool RequestParser::awaits_continue() const {
  const State& now = state();
  const auto expect = now.headers.find("expect");
  // A client of HTTP/1.0 would take the interim reply for the final one.
  const bool knows_interim = now.parser.http_major == 1 && now.parser.http_minor > 0;
  return now.in_body && !now.complete && !now.problem && knows_interim &&
         expect != now.headers.end() && lower_case(expect->second) == "100-continue";
}

bool RequestParser::keeps_alive() const { return state().keeps_alive; }
Request& RequestParser::request() { return state().request; }

ResponseParser::ResponseParser(std::size_t max_header_bytes, std::size_t max_body_bytes,
                               bool answers_head)
    : MessageParser(max_header_bytes, max_body_bytes) {
  http_parser_init(&state().parser, HTTP_RESPONSE);
  state().answers_head = answers_head;
}

void ResponseParser::end_of_connection() { state().execute({}); }
Response& ResponseParser::response() { return state().response; }

std::string response_head(const Response& response, bool keep_alive, std::time_t now) {
  TextMap headers = response.headers;
  headers.try_emplace("Cache-Control", "no-store");
  headers.try_emplace("Content-Security-Policy", content_security_policy());
  headers.try_emplace("X-Content-Type-Options", "nosniff");
  headers.try_emplace("Referrer-Policy", "same-origin");
  headers["Date"] = fmt::format("{:%a, %d %b %Y %H:%M:%S} GMT", fmt::gmtime(now));
  headers["Connection"] = keep_alive ? "keep-alive" : "close";
  if (!response.content_type.empty()) headers["Content-Type"] = response.content_type;
  if (response.status != 204 && response.status != 304)
    headers["Content-Length"] = std::to_string(response.body.size());

  std::string head = fmt::format("HTTP/1.1 {} {}\r\n", response.status,
                                 http_status_str(static_cast<http_status>(response.status)));
  for (auto& [name, value] : headers) {
    std::erase_if(value,
                  [](char letter) { return letter == '\r' || letter == '\n' || letter == 0; });
    head += fmt::format("{}: {}\r\n", name, value);
  }
  return head + "\r\n";
}

}  // namespace tiptoe::net
