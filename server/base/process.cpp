#include "server/base/process.hpp"

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <ctime>
#include <filesystem>
#include <fstream>

namespace tiptoe::monitoring {
namespace {

const std::time_t process_start = std::time(nullptr);

std::int64_t resident_bytes() {
  std::int64_t mapped_pages = 0;
  std::int64_t resident_pages = 0;
  std::ifstream("/proc/self/statm") >> mapped_pages >> resident_pages;
  return resident_pages * sysconf(_SC_PAGESIZE);
}

std::int64_t open_files() {
  // Since Linux 6.2 the folder's size is the count, which spares listing thousands of sockets.
  constexpr const char* folder = "/proc/self/fd";
  if (struct stat status{}; stat(folder, &status) == 0 && status.st_size > 0) return status.st_size;

  std::int64_t count = 0;
  std::error_code error;
  for (std::filesystem::directory_iterator entry(folder, error), end; entry != end;
       entry.increment(error)) {
    ++count;
  }
  return count;
}

}  // namespace

ProcessUsage process_usage() {
  rlimit files{};
  getrlimit(RLIMIT_NOFILE, &files);
  return {.cpu_seconds = static_cast<double>(std::clock()) / CLOCKS_PER_SEC,
          .resident_bytes = resident_bytes(),
          .open_files = open_files(),
          .max_open_files = files.rlim_cur,
          .start_unix_seconds = process_start};
}

}  // namespace tiptoe::monitoring
