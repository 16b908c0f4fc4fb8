#include "minigames/script/sandbox.hpp"

#include <fmt/format.h>
#include <utf8cpp/utf8.h>

#include <cstdlib>
#include <lua.hpp>

#include "minigames/script/library.hpp"

namespace tiptoe::script {
namespace {

constexpr int steps_between_checks = 200;
constexpr std::size_t bytes_per_step = 16;
constexpr std::size_t text_header_bytes = 32;
constexpr int deepest_traced_call = 12;
constexpr int growth_before_collecting_percent = 120;

}  // namespace

void Sandbox::Closer::operator()(lua_State* lua) const {
  lua_sethook(lua, nullptr, 0, 0);
  lua_close(lua);
}

Sandbox::Sandbox(std::string file, Random& random, Printer print)
    : file_(std::move(file)), random_(random), print_(std::move(print)) {
  lua_.reset(lua_newstate(allocate, this));
  if (!lua_) throw std::bad_alloc();
  *static_cast<Sandbox**>(lua_getextraspace(lua())) = this;
  lua_sethook(lua(), check_budgets, LUA_MASKCOUNT, steps_between_checks);
  lua_gc(lua(), LUA_GCSTOP);  // The library leaves next to no garbage.
  run(open_library);
  lua_gc(lua(), LUA_GCINC, growth_before_collecting_percent, 0, 0);
  lua_gc(lua(), LUA_GCRESTART);
}

Sandbox& Sandbox::of(lua_State* lua) { return **static_cast<Sandbox**>(lua_getextraspace(lua)); }

void Sandbox::allow(std::int64_t steps, int generosity) {
  steps_left_ = steps_allowed_ = steps * generosity;
  bytes_allowed_ = budget::memory_bytes * generosity;
}

// A refusal here would have no line to name. So it grants what is asked, within reason, and has the
// budgets checked at the next instruction.
void* Sandbox::allocate(void* self, void* block, std::size_t old_bytes, std::size_t bytes) {
  Sandbox& sandbox = *static_cast<Sandbox*>(self);
  const bool is_new_text = block == nullptr && old_bytes == LUA_TSTRING;
  if (block == nullptr) old_bytes = 0;
  if (bytes == 0) {
    sandbox.bytes_ -= old_bytes;
    std::free(block);
    return nullptr;
  }
  if (bytes > old_bytes && sandbox.bytes_ + bytes > 8 * sandbox.bytes_allowed_) return nullptr;
  void* granted = std::realloc(block, bytes);
  if (granted == nullptr) return nullptr;
  sandbox.bytes_ += bytes - old_bytes;
  if (bytes <= old_bytes) return granted;

  sandbox.steps_left_ -= static_cast<std::int64_t>(bytes / bytes_per_step);
  sandbox.has_long_text_ |= is_new_text && bytes > budget::text_bytes + text_header_bytes;
  if (sandbox.lua_ && (sandbox.has_long_text_ || sandbox.bytes_ > sandbox.bytes_allowed_))
    lua_sethook(sandbox.lua(), check_budgets, LUA_MASKCOUNT, 1);
  return granted;
}

void Sandbox::check_budgets(lua_State* lua, lua_Debug* /*where*/) {
  Sandbox& sandbox = of(lua);
  const int steps = lua_gethookcount(lua);
  if (sandbox.has_long_text_)
    sandbox.overspend(fmt::format("a text is over the limit of {} bytes", budget::text_bytes));
  if (sandbox.bytes_ > sandbox.bytes_allowed_) {
    sandbox.steps_left_ -= static_cast<std::int64_t>(sandbox.bytes_ / (4 * bytes_per_step));
    lua_gc(lua, LUA_GCCOLLECT);
  }
  if (sandbox.bytes_ > sandbox.bytes_allowed_) {
    sandbox.overspend(fmt::format("the script is over its budget of {} MB of memory",
                                  budget::memory_bytes >> 20));
  }
  if (steps != steps_between_checks)
    lua_sethook(lua, check_budgets, LUA_MASKCOUNT, steps_between_checks);
  sandbox.charge(steps);
}

void Sandbox::charge(std::int64_t steps) {
  steps_left_ -= std::clamp<std::int64_t>(steps, 0, steps_allowed_ + 1);
  if (steps_left_ >= 0) return;
  overspend(fmt::format("the script is over its budget of {} steps; is there an endless loop?",
                        steps_allowed_));
}

void Sandbox::overspend(std::string_view cause) {
  if (!fault_) fault_ = {located(cause), true};
  stay_overspent();
  std::abort();  // A Lua error does not return.
}

void Sandbox::stay_overspent() const {
  if (!fault_) return;
  lua_checkstack(lua(), 1);
  lua_pushnil(lua());
  lua_error(lua());
}

std::string Sandbox::located(std::string_view cause) const {
  std::string place;
  std::string stack;
  lua_Debug call;
  for (int level = 0, listed = 0;
       listed < deepest_traced_call && lua_getstack(lua(), level, &call) != 0; ++level) {
    lua_getinfo(lua(), "Sln", &call);
    if (call.currentline < 0) continue;
    const std::string line = fmt::format("{}:{}", file_, call.currentline);
    if (listed++ == 0) place = line;
    stack +=
        call.name != nullptr && *call.namewhat != '\0' && std::string_view(call.namewhat) != "hook"
            ? fmt::format("\n  at {} in {}", line, call.name)
            : fmt::format("\n  at {}", line);
  }
  // Lua puts its own place before most causes.
  if (cause.starts_with(file_ + ":")) return valid_text(std::string(cause) + stack);
  return valid_text(fmt::format("{}: {}{}", place.empty() ? file_ + ":1" : place, cause, stack));
}

int Sandbox::describe_error(lua_State* lua) {
  Sandbox& sandbox = of(lua);
  const char* cause = lua_tostring(lua, 1);
  if (!sandbox.fault_)
    sandbox.fault_ = {sandbox.located(cause != nullptr ? cause : "an error with no text")};
  return 0;
}

const std::optional<Fault>& Sandbox::run(const std::function<void(lua_State*)>& work) {
  if (fault_) return fault_;
  lua_pushcfunction(lua(), describe_error);
  lua_pushcfunction(lua(), [](lua_State* lua) {
    const auto& given = *static_cast<decltype(&work)>(lua_touserdata(lua, 1));
    lua_pop(lua, 1);
    given(lua);
    return 0;
  });
  lua_pushlightuserdata(lua(), const_cast<void*>(static_cast<const void*>(&work)));
  // Only a lack of memory passes the handler by.
  if (lua_pcall(lua(), 1, 0, 1) != LUA_OK && !fault_) fault_ = {located("out of memory"), true};
  lua_settop(lua(), 0);
  return fault_;
}

std::string valid_text(std::string_view bytes) { return utf8::replace_invalid(bytes, U'?'); }

}  // namespace tiptoe::script
