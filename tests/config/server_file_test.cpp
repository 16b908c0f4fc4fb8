#include "config/server/server_file.hpp"

#include "config/files/sources.hpp"
#include "config/server/server_settings.hpp"
#include "minigames/settings/binder.hpp"
#include "tests/config/config_kit.hpp"

namespace tiptoe::config {
namespace {

Result<ServerSettings> server_from(std::string_view file,
                                   const std::map<std::string, std::string>& variables = {},
                                   const std::vector<SettingFlag>& flags = {}) {
  const TempFolder folder;
  folder.write("server.json", file);
  const auto environment = [&](const std::string& name) -> std::optional<std::string> {
    if (!variables.contains(name)) return std::nullopt;
    return variables.at(name);
  };
  return load_server_settings(table_of<ServerSettings>(), folder.path(), flags, environment)
      .map(settings_from<ServerSettings>);
}

TEST(ServerFile, FlagsOverrideVariablesWhichOverrideTheFile) {
  const ServerSettings settings =
      value_of(server_from(R"({"port": 1, "threads": 1, "tick_rate": 30, "node": "B"})",
                           {{"TIPTOE_PORT", "2"}, {"TIPTOE_THREADS", "2"}, {"TIPTOE_NODE", ""}},
                           {{"--port", "port", "3"}}));
  EXPECT_EQ(settings.port, 3);
  EXPECT_EQ(settings.threads, 2);
  EXPECT_EQ(settings.tick_rate, 30);
  EXPECT_EQ(settings.node, "B");
}

TEST(ServerFile, VariablesHoldEveryKindOfValue) {
  const ServerSettings settings =
      value_of(server_from("{}", {{"TIPTOE_HTTP_TRUSTED_PROXIES", "10.0.0.0/8, ::1"},
                                  {"TIPTOE_REPLAYS_ENABLED", "0"},
                                  {"TIPTOE_DRAIN_SECONDS", "1.5"},
                                  {"TIPTOE_DATA", "a \"b\" // c"},
                                  {"TIPTOE_LOG_FORMAT", "json"}}));
  EXPECT_THAT(settings.trusted_proxies, ElementsAre("10.0.0.0/8", "::1"));
  EXPECT_FALSE(settings.replays_enabled);
  EXPECT_EQ(settings.drain_seconds, 1.5);
  EXPECT_EQ(settings.data, "a \"b\" // c");
  EXPECT_EQ(settings.log_format, ServerSettings::LogFormat::json);
}

TEST(ServerFile, AMistakeNamesWhereItCameFrom) {
  EXPECT_THAT(
      error_of(server_from(R"({"prot": 1, "http": {"trusted_proxies": ["::1", "10.0.0.0/33"]}})",
                           {{"TIPTOE_PORT", "eighty"}, {"TIPTOE_ADMIN_LISTEN", "9090"}},
                           {{"--threads", "threads", "0"}})),
      AllOf(
          HasSubstr("server.json:1:2: prot: unknown key; did you mean \"port\"?"),
          HasSubstr("server.json:1:49: http.trusted_proxies[1]: found \"10.0.0.0/33\""),
          HasSubstr("TIPTOE_PORT: port: found \"eighty\", expected a whole number from 0 to 65535"),
          HasSubstr("TIPTOE_ADMIN_LISTEN: admin.listen: found \"9090\", expected HOST:PORT"),
          HasSubstr("--threads: threads: found \"0\"")));
}

TEST(ServerFile, TextsThatTheServerCouldNotUseAreRefused) {
  for (const char* file : {R"({"node": ""})", R"({"node": "AB"})", R"({"host": ""})",
                           R"({"http": {"path_prefix": "/a b"}})",
                           R"({"http": {"allowed_origins": ["https://example.org/play"]}})"}) {
    EXPECT_THAT(error_of(server_from(file)), HasSubstr(", expected ")) << file;
  }
}

TEST(ServerFile, NoMessageRepeatsAToken) {
  for (const char* file :
       {R"({"admin": {"token": "314159"}})", R"({"admin": {"token": 3141592653589793}})",
        R"({"admin": {"token": x3141592653589793}})", R"({"admin": "3141592653589793"})",
        R"({"admin": {"tokn": "3141592653589793"}})"}) {
    const Result<ServerSettings> settings = server_from(file);
    EXPECT_FALSE(settings) << file;
    EXPECT_THAT(error_of(settings), Not(HasSubstr("314159")));
  }
  EXPECT_THAT(error_of(server_from("{}", {{"TIPTOE_ADMIN_TOKEN", "314159"}})),
              AllOf(HasSubstr("16 or more"), Not(HasSubstr("314159"))));
}

TEST(ServerFile, TheShippedOneStatesTheDefaults) {
  EXPECT_TRUE(table_of(value_of(server_from(*shipped_bytes("server.json")))) ==
              table_of<ServerSettings>());
}

}  // namespace
}  // namespace tiptoe::config
