// cpu_seconds PID: a process's user and system time to the nanosecond. /proc has that only for the
// threads that are still running, and Bun's come and go.

#include <cstdio>
#include <cstdlib>
#include <ctime>

int main(int count, char** arguments) {
  clockid_t clock = 0;
  timespec used{};
  if (count != 2 || clock_getcpuclockid(std::atoi(arguments[1]), &clock) != 0 ||
      clock_gettime(clock, &used) != 0) {
    std::fputs("usage: cpu_seconds PID, of a running process\n", stderr);
    return 2;
  }
  std::printf("%ld.%09ld\n", used.tv_sec, used.tv_nsec);
}
