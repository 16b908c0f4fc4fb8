#include "server/rounds/daily/day.hpp"

#include <fmt/format.h>

#include <ctime>

#include "config/json/wording.hpp"

namespace tiptoe::daily {

std::string text_of(Day day) {
  const std::chrono::year_month_day date(day);
  return fmt::format("{:04}-{:02}-{:02}", static_cast<int>(date.year()),
                     static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()));
}

Result<Day> parse_day(std::string_view text) {
  if (std::tm parts{}; strptime(std::string(text).c_str(), "%Y-%m-%d", &parts) != nullptr) {
    const Day day = std::chrono::year(1900 + parts.tm_year) / (parts.tm_mon + 1) / parts.tm_mday;
    // This also refuses the 30th of February, and anything after the date.
    if (text_of(day) == text) return day;
  }
  return fail(fmt::format("found {}, expected a date such as 2026-12-25",
                          config::quote(config::excerpt(text))));
}

}  // namespace tiptoe::daily
