#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "protocol/chunks.hpp"
#include "protocol/dialect.hpp"
#include "protocol/mirror.hpp"
#include "tests/kit/wire_vectors.hpp"

namespace tiptoe::protocol {
namespace {

// These hold the same values as vectors.json, in its order.
std::vector<ServerPacket> server_samples() {
  const StageInfo stage{.player = {0.6, 2, 3, 4, 5, 4.317, 7, 8, 9, 10, 11, 12},
                        .sight = {13, 14, 15, SightMode::falloff, false, 16},
                        .guard_model = GuardModel::watchman,
                        .guard_size = {17, 18},
                        .objectives = {{{1, 2, 3}, ObjectiveKind::key}},
                        .objective_reach = 19,
                        .objective_seconds = 20,
                        .cage = Vec3{4, 5, 6},
                        .framing = Framing::subjects,
                        .area_width = 21,
                        .area_depth = 22,
                        .limit_seconds = 23,
                        .meter_fill_seconds = 24,
                        .noise_pips = 3,
                        .meter_label = "m",
                        .goal = "g",
                        .hints = {"a", "b"}};
  const MapInfo map{"h",
                    {{-64, -1, -65}, {63, 30, 64}},
                    {0.5, 0, -60.5},
                    {{"glass", true, false, true, BlockShape::fence, "bars", 0xffffff, 1}},
                    {{{7, 8, 9}, {{170, -170}}}}};
  return {Disconnect{"room_full", "Déjà plein."},
          Welcome{1, 300, "ABC", "secret"},
          RoomState{"ABC", "vault", true, Phase::playing, 3, 4, {{4, "Zoë", none, true, false}}},
          StartGame{"n", "t", "d", 20, stage, map},
          Chunk{-1, 2, {{-1, {{3840, 0}, {256, 1}}}}},
          Resync{7, 8, 2, none, 3},
          MovePlayer{3, {-1, 64, 0, 0, 0, 0, 0, INT32_MAX, INT32_MIN}},
          MoveGuard{1, {0, 0, 128, 0, 2, 0}},
          MoveCamera{3, {1, 2, 3, 4, 5, 6}},
          UpdateProgress{{25, 0, 0, 1}},
          CorrectMovement{{0.1, 1, -3}, -1.6, true},
          GameEvent{EventKind::caught,
                    3,
                    0,
                    none,
                    {64, 0, -128},
                    "sight",
                    Sighting{SightRule::in_view, 0.5, 20, 12},
                    2},
          PlaySound{"creak", {128, 256, 384}},
          ShowTitle{"Caught!"},
          EndTick{128, UINT32_MAX},
          Results{Outcome::lost, "time", 83.45, none, 2, {{1, "Bo", 4}}, 5, "A1"},
          SpotMarked{4, {-128, 0, 128}},
          Announcement{"猫"},
          Pong{16384},
          StageDetails{0.5, false, 3, 2, 2, 2, 2, "a"},
          RoomDetails{2},
          Stakes{2, 1, 0.5, {{1, 64}}},
          Objectives{{{ObjectiveStatus::open, 500}}},
          Things{{{"a", {128, 0, 0}, ThingState::carried, 1, 2, 0.5}}},
          Night{2, 0.5, {{1, 0, -2}}},
          BlockHalves{{0, 9}},
          Devices{2, {{DeviceKind::lever, "a", {1, 0, -2}, {1, 0, -2}, {1, 2, 3}, 4, 0.5, {1}}}},
          DeviceStates{{{true, 64, {1}}}},
          BlockChanges{{{{1, 0, -2}, 3}}},
          ScriptDetails{true, {{"a", {{{1, 0, -2}, {1, 2, 3}, 4}}}}},
          Standings{{{1, 64, 0.5, true, 1, 3, true}}},
          Sidebar{{"a"}},
          Roles{{{"a",
                  "b",
                  "c",
                  {"d"},
                  "e",
                  {1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12},
                  Controls::gaze,
                  Framing::shoulder,
                  4}}},
          RoomOrder{true, false, {2}, {3}, "a"},
          SetScores{1, 2, 3, {{3, 4}}},
          Called{3, CallKind::over_here},
          GameLooks{{{{1, 0, -2}, {1, 2, 3}, 4}}, {{"a", "b"}}},
          Verbatim{},
          Lull{}};
}

std::vector<ClientPacket> client_samples() {
  return {Hello{1},
          PlayerInput{200, 2, -127, 90, 9},
          Ping{5},
          Rename{"Zoë"},
          MarkSpot{{128, 0, -256}},
          ChooseGame{"vault"},
          Rematch{},
          Leave{},
          Spectate{true},
          Follow{2},
          Choosing{true},
          Throw{{128, 0, -256}},
          Restart{},
          Call{CallKind::go},
          Ready{true},
          KeepOrder{true, false},
          RemoveMember{3},
          Rest{}};
}

Bytes bytes_of(const auto& any_packet) {
  return std::visit([](const auto& packet) { return encode(packet); }, any_packet);
}

template <class AnyPacket>
void check_samples(const std::vector<AnyPacket>& samples, const nlohmann::json& vectors,
                   Result<AnyPacket> (*read)(Reader&, std::uint32_t)) {
  ASSERT_EQ(samples.size() + 1, std::variant_size_v<AnyPacket>) << "all but UnknownPacket";
  for (std::size_t id = 0; id < samples.size(); ++id) {
    const Bytes bytes = bytes_of(samples[id]);
    EXPECT_EQ(test::hex_of(bytes), vectors.at(id).at("hex").get<std::string>());
    Reader whole(bytes);
    EXPECT_EQ(bytes_of(read(whole, version).value()), bytes);
    EXPECT_TRUE(whole.at_end());
    for (std::size_t size = 0; size < bytes.size(); ++size) {
      Reader cut(std::string_view(bytes).substr(0, size));
      EXPECT_FALSE(read(cut, version)) << "packet " << id << " cut to " << size;
    }
  }
}

TEST(Codec, EveryServerPacketMatchesItsVectorAndIsRefusedWhenCut) {
  check_samples(server_samples(), test::wire_vectors().at("server"), read_server_packet);
}

TEST(Codec, EveryClientPacketMatchesItsVectorAndIsRefusedWhenCut) {
  check_samples(client_samples(), test::wire_vectors().at("client"), read_client_packet);
}

TEST(Codec, RefusesANumberOfMoreThan32Bits) {
  Reader reader("\x02\xff\xff\xff\xff\x10");
  EXPECT_FALSE(read_client_packet(reader, version));
}

TEST(Codec, AnyNumbersComeBackTheSame) {
  EXPECT_TRUE(rc::check([](const PlayerNumbers& changes) {
    const Bytes bytes = encode(MovePlayer{0, changes});
    Reader reader(bytes);
    RC_ASSERT(std::get<MovePlayer>(read_server_packet(reader, version).value()).changes == changes);
  }));
}

TEST(Extensions, OfAnUnknownKindAreSkipped) {
  Bytes message;
  append_extension(message, 1000, "from the future");
  Mirror mirror;
  ASSERT_TRUE(mirror.apply(message + encode(EndTick{7, 0})));
  EXPECT_EQ(mirror.tick.tick, 7);
}

TEST(Extensions, MayHaveMoreFieldsOrFewer) {
  const Bytes half("\0\0\0\0\0\0\xe0\x3f", 8);
  const auto read = [](const Bytes& body) {
    Bytes message;
    append_extension(message, StageDetails::extension_kind, body);
    Reader reader(message);
    return read_server_packet(reader, version).map([](const auto& each) { return bytes_of(each); });
  };
  EXPECT_EQ(read(half + Bytes(35, '\0') + "more").value(), encode(StageDetails{0.5, false}));
  EXPECT_EQ(read(half).value(), encode(StageDetails{0.5, true}));
  EXPECT_FALSE(read(half.substr(1)));
}

TEST(Extensions, AreNoPartOfVersion1) {
  const Bytes message = encode(RoomDetails{});
  Reader reader(message);
  EXPECT_EQ(read_server_packet(reader, 1).error().message, "there is no packet with id 255");
}

TEST(Dialect, HoldsWhatAClientAnnounces) {
  const auto sent_to = [](std::string_view version, std::string_view knows) {
    const Dialect dialect = Dialect::announced(version, knows).value();
    Bytes message;
    dialect.append(message, StageDetails{});
    dialect.append(message, RoomDetails{});
    dialect.append(message, Pong{});
    return message;
  };
  EXPECT_EQ(sent_to("", ""), encode(Pong{}));
  EXPECT_EQ(sent_to("1", "room_details"), encode(Pong{}));
  EXPECT_EQ(sent_to("2", "weather,,room_details"), encode(RoomDetails{}) + encode(Pong{}));
  for (const auto* lacking : {"0", "3", "two", "1 "}) EXPECT_FALSE(Dialect::announced(lacking, ""));
}

TEST(Mirror, RefusesAnActorThatTheRoundDoesNotHave) {
  Mirror mirror;
  EXPECT_TRUE(mirror.apply(encode(Resync{1, 2, 0}) + encode(MovePlayer{1, {5}})));
  EXPECT_FALSE(mirror.apply(encode(MovePlayer{2, {5}})));
}

TEST(Chunks, RunAlongXThenZThenYAndLeaveOutAir) {
  World world(BlockRegistry(), {{-16, 0, 0}, {-1, 47, 15}});
  world.set({-15, 19, 2}, 1);
  world.set({-15, 40, 2}, 1);
  world.set({-15, 40, 2}, air_block);
  constexpr std::uint32_t before = 3 * 256 + 2 * 16 + 1;
  EXPECT_EQ(encode(chunk_of(world, {-1, 0})),
            encode(Chunk{-1, 0, {{1, {{before, 0}, {1, 1}, {4095 - before, 0}}}}}));
}

}  // namespace
}  // namespace tiptoe::protocol
