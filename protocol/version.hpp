#pragma once

namespace tiptoe::protocol {

/// The version of the wire protocol that this build speaks.
extern const int version;

}  // namespace tiptoe::protocol
