#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace tiptoe::script {

struct UnknownCall {
  int line = 0;
  std::string name;
  std::vector<std::string> known;  ///< What could be called there.
};

/// Calls of a name that neither the API, the library nor the script itself has. They would fail
/// only once they were reached.
std::vector<UnknownCall> find_unknown_calls(std::string_view source);

}  // namespace tiptoe::script
