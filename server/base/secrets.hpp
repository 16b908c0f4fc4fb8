#pragma once

#include <cstdint>
#include <string_view>

namespace tiptoe {

/// 64 bits from the system's secure source.
std::uint64_t secure_random();

/// Takes as long wherever they differ.
bool same_secret(std::string_view one, std::string_view other);

}  // namespace tiptoe
