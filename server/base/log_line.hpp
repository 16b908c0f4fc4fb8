#pragma once

#include <chrono>
#include <span>
#include <string>
#include <string_view>

namespace tiptoe::log {

struct Entry {
  std::chrono::system_clock::time_point time;
  std::string_view level;
  std::string message;
};

/// With each secret replaced by "[hidden]".
std::string without_secrets(std::string_view message, std::span<const std::string> secrets);

/// Each gives exactly one line, with its newline, whatever bytes the message holds.
std::string text_line(const Entry& entry);
std::string json_line(const Entry& entry);

}  // namespace tiptoe::log
