#include "server/cli/command.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace tiptoe::cli {
namespace {

std::vector<Command (*)()>& command_describers() {
  static std::vector<Command (*)()> describers;
  return describers;
}

}  // namespace

bool Arguments::has(const std::string& name) const { return values.contains(name); }

std::optional<std::string> Arguments::text(const std::string& name) const {
  if (!has(name)) return std::nullopt;
  return values.at(name).back();
}

std::optional<std::int64_t> Arguments::integer(const std::string& name) const {
  if (!has(name)) return std::nullopt;
  return std::stoll(values.at(name).back());
}

std::vector<std::string> Arguments::list(const std::string& name) const {
  return has(name) ? values.at(name) : std::vector<std::string>{};
}

Registration::Registration(Command (*describe)()) { command_describers().push_back(describe); }

std::vector<Command> registered_commands() {
  std::vector<Command> commands;
  for (const auto describe : command_describers()) commands.push_back(describe());
  std::ranges::sort(commands, {}, &Command::name);
  return commands;
}

void print_warnings(const std::vector<std::string>& warnings) {
  for (const std::string& warning : warnings) fmt::print(stderr, "warning: {}\n", warning);
}

}  // namespace tiptoe::cli
