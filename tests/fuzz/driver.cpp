#include <cstdint>
#include <filesystem>
#include <fstream>

#include "target.hpp"

// libFuzzer leaves a flag with two dashes alone, and calls this before it reads any corpus.
extern "C" int LLVMFuzzerInitialize(int* argc, char*** argv) {
  constexpr std::string_view flag = "--write-seeds=";
  for (int index = 1; index < *argc; ++index) {
    const std::string_view argument = (*argv)[index];
    if (!argument.starts_with(flag)) continue;
    const std::filesystem::path folder = argument.substr(flag.size());
    int number = 0;
    for (const std::string& seed : tiptoe::fuzz::seeds()) {
      std::ofstream(folder / ("seed-" + std::to_string(++number)), std::ios::binary) << seed;
    }
  }
  return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  tiptoe::fuzz::run({reinterpret_cast<const char*>(bytes), size});
  return 0;
}
