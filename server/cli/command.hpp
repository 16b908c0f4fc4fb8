#pragma once

#include <sysexits.h>

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/result.hpp"

namespace tiptoe::cli {

enum class Exit { success = 0, answer_is_no = 1, bad_input = 2, try_again = EX_TEMPFAIL };

/// A name that starts with "--" is an option. Any other is a positional argument, such as "FILE".
struct Parameter {
  enum class Kind { flag, text, integer, list };

  std::string name;
  std::string help;
  Kind kind = Kind::text;
  std::string placeholder{};  ///< What stands for an option's value in the help, such as "DIR".
  bool required = false;
  std::int64_t min = 0;  ///< For an integer.
  std::int64_t max = INT32_MAX;
};

/// What the user gave, by parameter name. Integers have been checked against their range.
struct Arguments {
  std::map<std::string, std::vector<std::string>> values;

  bool has(const std::string& name) const;
  std::optional<std::string> text(const std::string& name) const;
  std::optional<std::int64_t> integer(const std::string& name) const;
  std::vector<std::string> list(const std::string& name) const;
};

/// An error from `run` is printed to standard error, and the exit status is `bad_input`.
struct Command {
  std::string name;  ///< One word, or a group and a word: "map info".
  std::string summary;
  std::vector<Parameter> parameters;
  std::vector<std::string> examples;
  std::function<Result<Exit>(const Arguments&)> run;
};

/// Each command's file holds one of these, which adds the command to the program.
struct Registration {
  explicit Registration(Command (*describe)());
};

/// In order of name.
std::vector<Command> registered_commands();

/// To standard error, so that what a program reads from standard output stays the same.
void print_warnings(const std::vector<std::string>& warnings);

}  // namespace tiptoe::cli
