#pragma once

#include <functional>
#include <map>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tiptoe::net {

class Stream;

/// Who sent a request, looking through any trusted proxies.
struct Caller {
  std::string address;    ///< For IPv6, its /64 network.
  bool is_local = false;  ///< Loopback, and no trusted proxy: free of the per-address limits.
  bool by_proxy = false;
};

using TextMap = std::map<std::string, std::string, std::less<>>;

/// Of ASCII letters only.
std::string lower_case(std::string_view text);

struct Request {
  std::string method;
  std::string path;   ///< Percent-decoded, without the query or the configured prefix.
  TextMap query{};    ///< Decoded.
  TextMap headers{};  ///< By lower-case name. Repeated ones are joined with ", ".
  std::string body{};
  Caller caller{};
  std::string rest{};  ///< What the `*` of its route stood for.

  /// Each is empty where there is none.
  std::string_view parameter(std::string_view name) const;
  std::string_view header(std::string_view lower_case_name) const;
  /// Whether Accept-Encoding names gzip, with a weight above 0.
  bool accepts_gzip() const;
};

struct Response {
  int status = 200;
  std::string content_type{};
  std::string body{};
  /// Cache-Control is "no-store" unless it is set here.
  TextMap headers{};
  /// For an upgrade: takes the connection, and writes the reply itself.
  std::function<void(std::unique_ptr<Stream>)> take_over{};
};

Response text_response(int status, std::string text);
Response json_response(int status, std::string json);
/// {"error": message, "reason": reason}, where a reason is for programs, such as "room_full".
Response error_response(int status, std::string_view message, std::string_view reason = {});
/// For a request that a worker's full queue has no place for. It asks for another try in a second.
Response busy_response(
    std::string_view message = "Too many such requests are waiting. Try again soon.");

/// That of every response that names none. Besides the server's own pages, those of these origins
/// may frame it.
std::string content_security_policy(std::span<const std::string> framing_origins = {});

/// Call it once, at once or later, from any thread.
using Reply = std::function<void(Response)>;
/// Runs on the network thread, which ticks no room. The request lasts only for the call.
using Handler = std::function<void(const Request&, Reply)>;

class Router {
 public:
  /// A pattern is a whole path, or ends in `*`. The longest that matches wins. GET serves HEAD too.
  void add(std::string method, std::string pattern, Handler handler);

  /// Sees each request before its route does, and calls `answer` at once or later. The first
  /// that was added sees it first.
  using Porter = std::function<void(const Request&, const Reply&, const Handler& answer)>;
  void add_porter(Porter porter) { porters_.push_back(std::move(porter)); }

  /// Answers 404 or 405 where no route does, and 500 for a handler that throws.
  void dispatch(const Request& request, const Reply& reply) const;

 private:
  struct Route {
    std::string method;
    std::string pattern;
    Handler handler;
  };

  void pass_to(std::size_t porter, const Request& request, const Reply& reply) const;
  void answer(Request request, const Reply& reply) const;

  std::vector<Route> routes_;
  std::vector<Porter> porters_;
};

}  // namespace tiptoe::net
