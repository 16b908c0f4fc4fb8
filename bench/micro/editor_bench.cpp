#include <benchmark/benchmark.h>
#include <unistd.h>

#include "../../tests/kit/editor_page.hpp"

namespace tiptoe::editor {
namespace {

/// All that the server does between an edit on the clearing and its verdict, in the page's order:
/// the edit, the backup to disk, the new picture and the verdict. A wall comes and goes in the
/// cat's line of sight, so that each verdict differs from the last.
void edit_to_verdict(benchmark::State& state) {
  const auto folder =
      std::filesystem::temp_directory_path() / ("tiptoe-bench-" + std::to_string(::getpid()));
  const test::EditorPage page(folder, "azrael_sneak");
  page.post("open");
  bool walled = false;
  for ([[maybe_unused]] const auto iteration : state) {
    walled = !walled;
    page.post("change", R"({"fills": [{"from": [-2, 0, -12], "to": [2, 5, -12], "block": )" +
                            std::string(walled ? R"("stone"}]})" : R"("air"}]})"));
    benchmark::DoNotOptimize(page.post("picture"));
    const std::string verdict =
        page.post("verdict", R"({"guards": [{"yaw_deg": 180}], "player": [0.5, 0, -15.5]})").body;
    if (verdict.find(walled ? R"("rule":"blocked")" : R"("rule":"in_view")") == std::string::npos) {
      state.SkipWithError("the verdict did not follow the edit");
      break;
    }
  }
  std::filesystem::remove_all(folder);
}
BENCHMARK(edit_to_verdict)->Unit(benchmark::kMillisecond)->UseRealTime();

}  // namespace
}  // namespace tiptoe::editor
