#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "common/result.hpp"

namespace tiptoe::daily {

/// From one midnight UTC to the next.
using Day = std::chrono::sys_days;
using Time = std::chrono::system_clock::time_point;

inline Day day_at(Time time) { return std::chrono::floor<std::chrono::days>(time); }
inline Day today() { return day_at(std::chrono::system_clock::now()); }

/// Such as "2026-12-25".
std::string text_of(Day day);
Result<Day> parse_day(std::string_view text);

}  // namespace tiptoe::daily
