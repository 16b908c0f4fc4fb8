#pragma once

#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

// Each *_fuzz.cpp defines these two, and is built with driver.cpp as one program.
namespace tiptoe::fuzz {

/// Valid inputs, for the fuzzer to start from.
std::vector<std::string> seeds();

/// May refuse its input, but must not crash, hang, leak or throw.
void run(std::string_view input);

/// For a promise that a parser makes about whatever it accepts.
inline void require(bool holds) {
  if (!holds) std::abort();
}

}  // namespace tiptoe::fuzz
