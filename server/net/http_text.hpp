#pragma once

#include <optional>

#include "server/net/http.hpp"

// Requests from bytes, and responses to bytes. Only this file's twin knows the parser library.
namespace tiptoe::net {

/// Reads one request, in however many pieces it comes.
class RequestParser {
 public:
  /// Why the bytes are refused. The connection is of no more use.
  struct Problem {
    int status;
    std::string_view reason;  ///< The label of a metric.
    std::string message;
  };

  RequestParser(std::size_t max_header_bytes, std::size_t max_body_bytes);
  ~RequestParser();
  RequestParser(const RequestParser&) = delete;
  RequestParser& operator=(const RequestParser&) = delete;

  /// Gives how many of the bytes it used: all of them, until it is complete or has a problem.
  std::size_t feed(std::string_view bytes);

  bool started() const;
  const std::optional<Problem>& problem() const;
  bool complete() const;
  /// These are for a complete request.
  bool keeps_alive() const;
  Request& request();

 private:
  struct State;
  std::unique_ptr<State> state_;
};

/// The status line and the headers, with those that every response has.
std::string response_head(const Response& response, bool keep_alive);

}  // namespace tiptoe::net
