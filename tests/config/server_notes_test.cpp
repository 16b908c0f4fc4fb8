#include "config/server/server_notes.hpp"

#include "tests/config/config_kit.hpp"

namespace tiptoe::config {
namespace {

TEST(ServerNotes, AVariableThatIsNotReadIsGivenTheNearestThatIs) {
  const std::map<std::string, std::string> nearest{
      {"TIPTOE_PROT", "did you mean TIPTOE_PORT?"},
      {"tiptoe_port", "did you mean TIPTOE_PORT?"},
      {"TIPTOE_LOGLEVEL", "did you mean TIPTOE_LOG_LEVEL?"},
      {"TIPTOE_DEFAULT_GAME", "did you mean TIPTOE_ROOMS_DEFAULT_GAME?"},
      {"TIPTOE_REDIS_URL", "did you mean TIPTOE_REDIS?"},
      {"TIPTOE_WEATHER", "a variable is TIPTOE_ and a key"},
      {"TIPTOE_", "a variable is TIPTOE_ and a key"}};
  for (const auto& [name, advice] : nearest) {
    EXPECT_THAT(notes_on_variables(std::vector{name}),
                ElementsAre(AllOf(testing::StartsWith(name + ": is not read"), HasSubstr(advice))));
  }
  const std::vector<std::string> fine{"HOME", "TIPTOE", "TIPTOE_REDIS", "TIPTOE_ADMIN_TOKEN"};
  EXPECT_THAT(notes_on_variables(fine), ElementsAre());
}

TEST(ServerNotes, AnUnknownDefaultGameIsGivenTheNearestByNameOrTitle) {
  const Catalog catalog = value_of(ConfigFolder(std::nullopt).load());
  const auto note = [&](const char* name) {
    return note_on_default_game({.default_game = name}, catalog).value_or("");
  };
  EXPECT_EQ(note("vault"), "");
  EXPECT_EQ(note("Vault"), R"(rooms.default_game: no game is named "Vault", )"
                           R"(so "azrael_sneak" is used; did you mean "vault"?)");
  EXPECT_THAT(note("The Heist"), HasSubstr(R"(did you mean "heist"?)"));
  EXPECT_THAT(note("chess"), HasSubstr(R"(expected "azrael_sneak", )"));
}

}  // namespace
}  // namespace tiptoe::config
