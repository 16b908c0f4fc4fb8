#pragma once

#include <nlohmann/json_fwd.hpp>
#include <string_view>

namespace tiptoe::net {

/// A request's body as JSON, where no body counts as {}. It is null if the body is not JSON, or is
/// nested so deeply that copying it could overflow the stack.
nlohmann::ordered_json json_body(std::string_view body);

}  // namespace tiptoe::net
