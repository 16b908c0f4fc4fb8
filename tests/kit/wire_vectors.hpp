#pragma once

#include <fmt/format.h>

#include <fstream>
#include <nlohmann/json.hpp>

namespace tiptoe::test {

/// The bytes that the C++ and the TypeScript codec must both agree with.
inline nlohmann::json wire_vectors() {
  return nlohmann::json::parse(std::ifstream("tests/protocol/vectors.json"));
}

inline std::string hex_of(std::string_view bytes) {
  std::string hex;
  for (const unsigned char byte : bytes) hex += fmt::format("{:02x}", byte);
  return hex;
}

}  // namespace tiptoe::test
