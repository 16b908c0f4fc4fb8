#pragma once

#include <string>

namespace tiptoe::config {

/// Every setting of the server and of each game type, as the Markdown of docs/settings.md.
std::string settings_reference();

}  // namespace tiptoe::config
