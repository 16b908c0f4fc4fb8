#pragma once

#include <string>

#include "server/rounds/daily/day.hpp"
#include "server/rounds/daily/layout.hpp"

namespace tiptoe::daily {

/// A map file for a layout, in the day's colours. No two days in a row share theirs.
std::string map_file_of(const Layout& layout, Day day);

}  // namespace tiptoe::daily
