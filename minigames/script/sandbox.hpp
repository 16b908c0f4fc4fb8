#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "minigames/random.hpp"

struct lua_State;
struct lua_Debug;

namespace tiptoe::script {

/// What a script may spend. A step is one Lua instruction, or as much other work.
namespace budget {
inline constexpr std::int64_t steps_to_start = 2'000'000;
inline constexpr std::int64_t steps_per_tick = 200'000;
inline constexpr std::size_t memory_bytes = 2 << 20;
inline constexpr std::size_t text_bytes = 4096;  ///< Comparing texts takes one step, however long.
inline constexpr std::size_t source_bytes = 128 << 10;
}  // namespace budget

struct Fault {
  std::string message;  ///< "FILE:LINE: cause", and then the stack.
  bool is_budget = false;
};

/// A Lua state that can reach nothing outside it, gives one result on every run, and keeps to a
/// budget.
class Sandbox {
 public:
  using Printer = std::function<void(std::string)>;

  /// `file` names the script in messages.
  Sandbox(std::string file, Random& random, Printer print);
  Sandbox(const Sandbox&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;

  static Sandbox& of(lua_State* lua);
  lua_State* lua() const { return lua_.get(); }
  Random& random() const { return random_; }
  void print(std::string line) const { print_(std::move(line)); }

  /// Sets what may be spent from now on. `generosity` multiplies every budget.
  void allow(std::int64_t steps, int generosity = 1);
  /// Runs work that uses the state. After a fault nothing more runs.
  const std::optional<Fault>& run(const std::function<void(lua_State*)>& work);

  // These are for functions that Lua has called. They raise a Lua error, and do not return then.
  void charge(std::int64_t steps);
  /// No `pcall` catches it.
  [[noreturn]] void overspend(std::string_view cause);
  /// Raises that again, if it was raised.
  void stay_overspent() const;

  void* owner = nullptr;  ///< For the functions that it has given to Lua.

 private:
  struct Closer {
    void operator()(lua_State* lua) const;
  };

  static void* allocate(void* self, void* block, std::size_t old_bytes, std::size_t bytes);
  static void check_budgets(lua_State* lua, lua_Debug* where);
  static int describe_error(lua_State* lua);
  std::string located(std::string_view cause) const;

  std::string file_;
  Random& random_;
  Printer print_;
  std::int64_t steps_left_ = budget::steps_to_start;
  std::int64_t steps_allowed_ = budget::steps_to_start;
  std::size_t bytes_ = 0;
  std::size_t bytes_allowed_ = budget::memory_bytes;
  bool has_long_text_ = false;
  std::optional<Fault> fault_;
  std::unique_ptr<lua_State, Closer> lua_;
};

/// With each stretch that is not UTF-8 as a question mark.
std::string valid_text(std::string_view bytes);

}  // namespace tiptoe::script
