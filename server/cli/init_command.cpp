#include <iostream>

#include "config/init.hpp"
#include "server/cli/command.hpp"

namespace tiptoe::cli {
namespace {

Result<Exit> run_init(const Arguments& arguments) {
  const std::string folder = *arguments.text("DIR");
  if (folder.empty()) return fail("DIR is empty; name the folder to write");
  const Result<config::InitReport> report = config::init_folder(folder);
  if (!report) return tl::unexpected(report.error());
  for (const auto& file : report->written) std::cout << "wrote " << file.string() << '\n';
  for (const auto& file : report->kept) std::cout << "kept  " << file.string() << '\n';
  std::cout << "Edit them, then run: tiptoe serve --config " << folder << '\n';
  return Exit::success;
}

const Registration init_registration([] {
  return Command{
      .name = "init",
      .summary = "Write the shipped config, with comments, for editing",
      .parameters = {{.name = "DIR",
                      .help = "The folder to write. A file that is there already is kept",
                      .required = true}},
      .examples = {"tiptoe init my-config"},
      .run = run_init};
});

}  // namespace
}  // namespace tiptoe::cli
