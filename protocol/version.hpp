#pragma once

#include <cstdint>

namespace tiptoe::protocol {

/// The version of the wire protocol that this build speaks.
inline constexpr std::uint32_t version = 1;

}  // namespace tiptoe::protocol
