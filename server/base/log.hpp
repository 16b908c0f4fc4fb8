#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <string>
#include <string_view>

// The server's log: one line for each message, on standard error. Control characters in a message
// are escaped, so a player's name may go into one as it is.
namespace tiptoe::log {

enum class Level : std::uint8_t { debug, info, warning, error };

/// `format` is "text" or "json", and `level` is the name of the least Level to write. It may be
/// called again, while other threads log.
void configure(std::string_view format, std::string_view level);

/// From now on, `secret` is written as "[hidden]" wherever a message holds it.
void hide(std::string_view secret);

/// Writes what is queued, for a process that is about to end without running its destructors.
void finish();

/// Never waits for standard error: when that falls behind, the oldest lines are dropped.
void write(Level level, std::string_view message);

template <class... Values>
void debug(fmt::format_string<Values...> format, Values&&... values) {
  write(Level::debug, fmt::format(format, std::forward<Values>(values)...));
}

template <class... Values>
void info(fmt::format_string<Values...> format, Values&&... values) {
  write(Level::info, fmt::format(format, std::forward<Values>(values)...));
}

template <class... Values>
void warning(fmt::format_string<Values...> format, Values&&... values) {
  write(Level::warning, fmt::format(format, std::forward<Values>(values)...));
}

template <class... Values>
void error(fmt::format_string<Values...> format, Values&&... values) {
  write(Level::error, fmt::format(format, std::forward<Values>(values)...));
}

}  // namespace tiptoe::log
