#include "server/base/log_line.hpp"

#include <fmt/chrono.h>

#include <nlohmann/json.hpp>

namespace tiptoe::log {
namespace {

std::string timestamp(std::chrono::system_clock::time_point time) {
  const auto unix_ms = std::chrono::floor<std::chrono::milliseconds>(time.time_since_epoch());
  return fmt::format("{:%Y-%m-%dT%H:%M:%S}.{:03}Z", fmt::gmtime(unix_ms.count() / 1000),
                     unix_ms.count() % 1000);
}

/// A control character could forge a line, or give orders to the terminal that shows the log.
std::string without_controls(std::string_view message) {
  std::string text;
  for (std::size_t at = 0; at < message.size(); ++at) {
    const auto byte = static_cast<unsigned char>(message[at]);
    const auto next = static_cast<unsigned char>(at + 1 < message.size() ? message[at + 1] : 0);
    if (byte == '\n') {
      text += "\\n";
    } else if (byte < 0x20 || byte == 0x7f) {
      text += fmt::format("\\x{:02x}", byte);
    } else if (byte == 0xc2 && next >= 0x80 && next < 0xa0) {  // U+0080 to U+009F, in UTF-8.
      text += fmt::format("\\x{:02x}", next);
      ++at;
    } else {
      text += message[at];
    }
  }
  return text;
}

}  // namespace

std::string without_secrets(std::string_view message, std::span<const std::string> secrets) {
  constexpr std::string_view cover = "[hidden]";
  std::string text(message);
  for (const std::string& secret : secrets) {
    if (secret.empty()) continue;
    for (auto at = text.find(secret); at != std::string::npos;
         at = text.find(secret, at + cover.size())) {
      text.replace(at, secret.size(), cover);
    }
  }
  return text;
}

std::string text_line(const Entry& entry) {
  return fmt::format("{} {:<7} {}\n", timestamp(entry.time), entry.level,
                     without_controls(entry.message));
}

std::string json_line(const Entry& entry) {
  const std::string message =
      nlohmann::json(entry.message).dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
  return fmt::format(R"({{"time":"{}","level":"{}","message":{}}})"
                     "\n",
                     timestamp(entry.time), entry.level, message);
}

}  // namespace tiptoe::log
