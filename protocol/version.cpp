#include "protocol/version.hpp"

namespace tiptoe::protocol {

const int version = 1;

}  // namespace tiptoe::protocol
