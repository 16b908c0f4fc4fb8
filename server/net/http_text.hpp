#pragma once

#include <ctime>
#include <optional>

#include "server/net/http.hpp"

// Messages from bytes, and responses to bytes. Only this file's twin knows the parser library.
namespace tiptoe::net {

/// Reads one message, in however many pieces it comes.
class MessageParser {
 public:
  /// Why the bytes are refused. The connection is of no more use.
  struct Problem {
    int status;
    std::string_view reason;  ///< The label of a metric.
    std::string message;
  };

  MessageParser(const MessageParser&) = delete;
  MessageParser& operator=(const MessageParser&) = delete;

  /// Gives how many of the bytes it used: all of them, until it is complete or has a problem.
  std::size_t feed(std::string_view bytes);

  bool started() const;
  const std::optional<Problem>& problem() const;
  bool complete() const;

 protected:
  struct State;

  MessageParser(std::size_t max_header_bytes, std::size_t max_body_bytes);
  ~MessageParser();
  State& state() const { return *state_; }

 private:
  std::unique_ptr<State> state_;
};

class RequestParser : public MessageParser {
 public:
  RequestParser(std::size_t max_header_bytes, std::size_t max_body_bytes);

  /// Whether the head is acceptable, and asks for "100 Continue" before the body is sent.
  bool awaits_continue() const;
  /// These are for a complete request.
  bool keeps_alive() const;
  Request& request();
};

class ResponseParser : public MessageParser {
 public:
  /// The answer to HEAD states the length of a body that does not follow.
  ResponseParser(std::size_t max_header_bytes, std::size_t max_body_bytes, bool answers_head);

  /// Completes a response that states no length.
  void end_of_connection();
  /// For a complete one: its status, its body, and its headers by lower-case name.
  Response& response();
};

/// The status line and the headers, with those that every response has.
std::string response_head(const Response& response, bool keep_alive,
                          std::time_t now = std::time(nullptr));

}  // namespace tiptoe::net
