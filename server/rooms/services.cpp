#include "server/rooms/services.hpp"

#include <openssl/rand.h>

#include <stdexcept>

namespace tiptoe::rooms {

std::uint64_t secure_random() {
  std::uint64_t bits = 0;
  if (RAND_bytes(reinterpret_cast<unsigned char*>(&bits), sizeof bits) != 1) {
    throw std::runtime_error("the system has no secure random numbers");
  }
  return bits;
}

}  // namespace tiptoe::rooms
