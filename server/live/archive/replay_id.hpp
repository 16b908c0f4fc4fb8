#pragma once

#include <string>
#include <string_view>

namespace tiptoe::replay {

/// The node's id, 100 bits from a secure source, and a check. Safe in a URL and as a file name.
std::string new_replay_id(std::string_view node_id);

/// Whether `new_replay_id` could have made it, on any node. The check is what lets a server tell an
/// expired replay from a mistyped link, with no list of all that it ever held.
bool is_replay_id(std::string_view text);

}  // namespace tiptoe::replay
