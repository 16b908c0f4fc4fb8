#include <set>

#include "tests/kit/script_kit.hpp"

namespace tiptoe::test {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

TEST(Sandbox, ReachesNothingOutside) {
  EXPECT_EQ(run_tick("print(io, os, require, load, dofile, loadfile, debug, package, coroutine, "
                     "collectgarbage, string.dump)")
                .printed,
            "nil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil\tnil;");
}

TEST(Sandbox, AnErrorGivesItsLineAndStack) {
  const RoundState last = run_tick("local function inner() return nil + 1 end\ninner()", 5).last;
  EXPECT_THAT(last.fault, StartsWith("a.lua:2: attempt to perform arithmetic"));
  EXPECT_THAT(last.fault, HasSubstr("at a.lua:2 in inner\n  at a.lua:3"));
  EXPECT_EQ(last.tick, 1);
  EXPECT_EQ(last.events.back().cause, "script_error");
  EXPECT_THAT(run_tick("error({})").last.fault, StartsWith("a.lua:2: "));
}

TEST(Sandbox, NoBudgetIsCaughtOrDodged) {
  for (const char* runaway : {
           "while true do end",
           "while true do pcall(function() while true do end end) end",
           "pcall(function() while true do end end)",
           "xpcall(error, function() while true do end end)",
           "xpcall(function() while true do end end, function() end)",
           "table.move({}, 1, 1 << 40, 2)",
           "table.unpack({}, 1, 1 << 40)",
           "table.concat(setmetatable({}, {__index = function() return '' end}), '', 1, 1 << 40)",
           "table.sort({3, 2, 1}, function() while true do end end)",
           "string.rep('', 1 << 40)",
           "local text = 'x' while true do text = text .. text end",
           "local a = ('x'):rep(4000) while true do a:find(a .. 'y', 1, true) end",
           "local function deeper() return 1 + deeper() end deeper()",
           "round:fill(-99999, -99, -99999, 99999, 99, 99999, 'stone')",
           "while true do round:title('a') end",
           "for _ = 1, 200 do round:spawn('star', 0, 0, 0) end",
       }) {
    const RoundState last = run_tick(runaway).last;
    EXPECT_THAT(last.fault, StartsWith("a.lua:2: ")) << runaway;
    EXPECT_EQ(last.events.back().cause, "script_budget") << runaway << ": " << last.fault;
  }
}

TEST(Sandbox, AnErrorThatIsCaughtIsPaidFor) {
  EXPECT_EQ(run_tick("for _ = 1, 1000 do pcall(type, 1) end").last.fault, "");
  EXPECT_THAT(run_tick("for _ = 1, 1000 do pcall(error) end").last.fault,
              HasSubstr("over its budget"));
}

TEST(Sandbox, MemoryThatIsKeptHasABudgetAndGarbageHasNone) {
  const std::string allocate = "local list = {} for at = 1, 5000 do list[at] = at end ";
  EXPECT_EQ(run_tick(allocate, 100).last.fault, "");
  EXPECT_THAT(run_tick(allocate + "_G[round.tick] = list", 100).last.fault,
              StartsWith("a.lua:2: the script is over its budget of 2 MB"));
}

TEST(Sandbox, RefusesWhatItCannotMeterOrOrder) {
  const std::map<std::string, std::string> causes{
      {"setmetatable({}, {__gc = print})", "cannot use __gc"},
      {"setmetatable({}, {__mode = 'k'})", "cannot use __mode"},
      {"string.find(('a'):rep(200), 'a*a*a*a*b')", "has no patterns"},
      {"string.format('%-5p', {})", "cannot use %p"},
      {"for _ in pairs({[{}] = 1}) do end", "has no order"},
      {"round.players()", "with a colon"},
      {"round:teleport(0, 0 / 0, 0, 0)", "bad argument #2 to 'teleport'"},
      {"round:set_block(0, 0, 0, 'stoen')", "no such block"},
  };
  for (const auto& [body, cause] : causes)
    EXPECT_THAT(run_tick(body).last.fault,
                testing::AllOf(StartsWith("a.lua:2: "), HasSubstr(cause)));
}

TEST(Sandbox, KeepsWhatOrdinaryLuaNeeds) {
  EXPECT_EQ(run_tick(R"(local Class = {} Class.__index = Class function Class:two() return 2 end
    local one = setmetatable({}, Class)
    print(one:two(), getmetatable(one) == Class, pcall(error, 'x'))
    print(xpcall(error, function(cause) return cause .. '!' end, 'y'))
    print(table.concat({1, 'b'}, '-'), ('%5.1f'):format(2), ('abc'):find('c'), next({})))")
                .printed,
            "2\ttrue\tfalse\tx;false\ty!;1-b\t  2.0\t3\tnil;");
}

TEST(Exactness, KeysComeInOrderAndTiesKeepTheirs) {
  EXPECT_EQ(run_tick(R"(local keys = {b = 1, a = 1, [10] = 1, [2] = 1, [true] = 1, B = 1}
    for key in pairs(keys) do print(key) end
    print(next(keys, 10))
    local list = {} for at = 1, 300 do list[at] = at end
    table.sort(list, function(a, b) return a % 2 < b % 2 end)
    print(list[1], list[150], list[151], list[300]))")
                .printed,
            "2;10;B;a;b;true;B\t1;2\t300\t1\t299;");
}

TEST(Exactness, NoAddressIsPrinted) {
  EXPECT_EQ(run_tick("print({}, tostring(print), ('%s'):format({}), 0 / 0, -(0 / 0))").printed,
            "table\tfunction\ttable\tnan\tnan;");
}

// Lua seeds its hashes with the state's address, so the states must be alive together.
TEST(Exactness, ATableWithHolesHasOneLength) {
  const auto played = replay::sure(scripted_scenario(scripted_game(R"(return { tick = function()
    local lengths = {}
    for _ = 1, 30 do
      local holed = {}
      for _ = 1, 60 do
        local key = math.random(12)
        holed[math.random(2) == 1 and key or 'k' .. key] = math.random(3) > 1 or nil
        lengths[#lengths + 1] = #holed % 10
      end
    end
    print(table.concat(lengths))
  end })"),
                                                     1));
  std::vector<scenario::Playback> rounds;
  std::set<std::string> results;
  while (rounds.size() < 10) {
    rounds.emplace_back(played.script).advance();
    results.insert(rounds.back().state().printed.at(0));
  }
  EXPECT_EQ(results.size(), 1);
}

TEST(Exactness, MathsIsTheProjectsOwnAndCloseToLibms) {
  const std::map<std::string, double> values{{"1.1 ^ 7.3", std::pow(1.1, 7.3)},
                                             {"2 ^ -3", 0.125},
                                             {"math.sin(2)", std::sin(2)},
                                             {"math.cos(-40)", std::cos(-40)},
                                             {"math.atan(1, -2)", std::atan2(1, -2)},
                                             {"math.acos(0.3)", std::acos(0.3)},
                                             {"math.exp(3)", std::exp(3)},
                                             {"math.log(50, 10)", std::log10(50)}};
  for (const auto& [sum, value] : values)
    EXPECT_NEAR(std::get<double>(run_tick("round:emit('a', " + sum + ")").last.events.at(0).value),
                value, 1e-12)
        << sum;
  // By squaring, which libm would round otherwise.
  EXPECT_EQ(
      run_tick("local x = 1.1 local y = x * x y = y * y y = y * y print(x ^ 16 == y * y)").printed,
      "true;");
}

}  // namespace
}  // namespace tiptoe::test
