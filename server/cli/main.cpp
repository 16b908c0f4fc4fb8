#include <CLI/CLI.hpp>
#include <charconv>
#include <iostream>

#include "server/cli/command.hpp"

namespace tiptoe::cli {
namespace {

constexpr const char* main_examples = R"(Examples:
  tiptoe serve                            play at http://127.0.0.1:8080
  tiptoe init my-config                   write the shipped config, to edit
  tiptoe check my-config                  find its mistakes
  tiptoe serve --config my-config         serve it
  tiptoe COMMAND --help                   a command's options and examples

Exit status: 0 success, 1 the answer is no, 2 bad input or usage,
75 the server cannot start just now.)";

CLI::Validator whole_number_check(const Parameter& parameter) {
  const auto check = [min = parameter.min, max = parameter.max](const std::string& text) {
    std::int64_t value = 0;
    const char* end = text.data() + text.size();
    const auto parsed = std::from_chars(text.data(), end, value);
    if (parsed.ec == std::errc{} && parsed.ptr == end && value >= min && value <= max) {
      return std::string();
    }
    return "found \"" + text + "\", expected a whole number from " + std::to_string(min) + " to " +
           std::to_string(max);
  };
  return {check, ""};
}

void add_parameter(CLI::App& app, const Parameter& parameter, Arguments& arguments) {
  const auto keep = [&arguments, name = parameter.name](const CLI::results_t& values) {
    arguments.values[name] = values;
    return true;
  };
  if (parameter.kind == Parameter::Kind::flag) {
    app.add_flag_callback(parameter.name, [keep] { keep({"true"}); }, parameter.help);
    return;
  }
  CLI::Option* option = app.add_option(parameter.name, keep, parameter.help);
  option->type_name(parameter.placeholder)->required(parameter.required);
  if (parameter.kind == Parameter::Kind::integer) option->check(whole_number_check(parameter));
  if (parameter.kind == Parameter::Kind::list) {
    option->take_all();
    if (option->get_positional()) option->expected(1, -1)->allow_extra_args();
  }
}

CLI::App& group_named(CLI::App& program, const std::string& name, const std::string& member) {
  for (CLI::App* group : program.get_subcommands({})) {
    if (group->get_name() == name)
      return *group->description(group->get_description() + ", " + member);
  }
  return *program.add_subcommand(name, "Commands: " + member)->require_subcommand(1);
}

CLI::App* add_command(CLI::App& program, const Command& command, Arguments& arguments) {
  const std::size_t space = command.name.find(' ');
  const bool grouped = space != std::string::npos;
  const std::string word = grouped ? command.name.substr(space + 1) : command.name;
  CLI::App& parent = grouped ? group_named(program, command.name.substr(0, space), word) : program;
  CLI::App* app = parent.add_subcommand(word, command.summary);
  for (const Parameter& parameter : command.parameters) add_parameter(*app, parameter, arguments);
  std::string footer = "Examples:";
  for (const std::string& example : command.examples) footer += "\n  " + example;
  return app->footer(footer);
}

int refuse(const std::string& message) {
  std::cerr << message << '\n';
  return static_cast<int>(Exit::bad_input);
}

/// For where no reader has said more. The arguments name the files.
Error out_of_memory(const Command& command, const Arguments& arguments) {
  std::string words = "tiptoe " + command.name;
  for (const Parameter& parameter : command.parameters) {
    if (parameter.name.starts_with("--") && parameter.name != "--config") continue;
    for (const std::string& value : arguments.list(parameter.name))
      words += (parameter.name == "--config" ? " --config " : " ") + value;
  }
  return {words + ": ran out of memory"};
}

Result<Exit> run_command(const Command& command, const Arguments& arguments) {
  try {
    return command.run(arguments);
  } catch (const std::bad_alloc&) {
    return tl::unexpected(out_of_memory(command, arguments));
  }
}

int run_program(int argc, char** argv) {
  CLI::App program("Tiptoe, a voxel stealth minigame server.", "tiptoe");
  program.set_version_flag("--version", "tiptoe " TIPTOE_VERSION);
  program.require_subcommand(0, 1);

  const std::vector<Command> commands = registered_commands();
  Arguments arguments;
  const Command* chosen = nullptr;
  for (const Command& command : commands) {
    add_command(program, command, arguments)->callback([&] { chosen = &command; });
  }
  program.footer(main_examples);

  try {
    program.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? 0 : static_cast<int>(Exit::bad_input);
  }
  if (chosen == nullptr) return refuse(program.help());
  const Result<Exit> exit = run_command(*chosen, arguments);
  return exit ? static_cast<int>(*exit) : refuse(exit.error().message);
}

}  // namespace
}  // namespace tiptoe::cli

int main(int argc, char** argv) {
  try {
    return tiptoe::cli::run_program(argc, argv);
  } catch (const std::exception& error) {
    return tiptoe::cli::refuse(std::string("tiptoe: ") + error.what());
  }
}
