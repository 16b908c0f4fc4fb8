#include <gmock/gmock.h>
#include <rapidcheck.h>

#include "protocol/chunks.hpp"
#include "protocol/mirror.hpp"
#include "tests/kit/wire_vectors.hpp"

namespace tiptoe::protocol {
namespace {

// These hold the same values as vectors.json, in its order.
std::vector<ServerPacket> server_samples() {
  const StageInfo stage{{0.6, 2, 3, 4, 5, 4.317, 7, 8, 9, 10, 11, 12},
                        {13, 14, 15, 1, false, 16},
                        1,
                        17,
                        18,
                        {{{1, 2, 3}, 2}},
                        19,
                        20,
                        Vec3{4, 5, 6},
                        0,
                        21,
                        22,
                        23,
                        24,
                        3,
                        "m",
                        "g",
                        {"a", "b"}};
  const MapInfo map{"h",
                    {-64, -1, -65},
                    {63, 30, 64},
                    {0.5, 0, -60.5},
                    {{"glass", true, false, true, 3, "bars", 0xffffff, 1}},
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
          GameEvent{1, 3, 0, none, {64, 0, -128}, "sight", Sighting{6, 0.5, 20, 12}, 2},
          PlaySound{"creak", {128, 256, 384}},
          ShowTitle{"Caught!"},
          EndTick{128, UINT32_MAX},
          Results{2, "time", 83.45, none, 2, {{1, "Bo", 4}}, 5, "A1"},
          SpotMarked{4, {-128, 0, 128}},
          Announcement{"猫"},
          Pong{16384}};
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
          Follow{2}};
}

Bytes bytes_of(const auto& any_packet) {
  return std::visit([](const auto& packet) { return encode(packet); }, any_packet);
}

template <class AnyPacket>
void check_samples(const std::vector<AnyPacket>& samples, const nlohmann::json& vectors,
                   Result<AnyPacket> (*read)(Reader&)) {
  ASSERT_EQ(samples.size(), std::variant_size_v<AnyPacket>);
  for (std::size_t id = 0; id < samples.size(); ++id) {
    const Bytes bytes = bytes_of(samples[id]);
    EXPECT_EQ(test::hex_of(bytes), vectors.at(id).at("hex").get<std::string>());
    Reader whole(bytes);
    EXPECT_EQ(bytes_of(read(whole).value()), bytes);
    EXPECT_TRUE(whole.at_end());
    for (std::size_t size = 0; size < bytes.size(); ++size) {
      Reader cut(std::string_view(bytes).substr(0, size));
      EXPECT_FALSE(read(cut)) << "packet " << id << " cut to " << size;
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
  EXPECT_FALSE(read_client_packet(reader));
}

TEST(Codec, AnyNumbersComeBackTheSame) {
  EXPECT_TRUE(rc::check([](const PlayerNumbers& changes) {
    const Bytes bytes = encode(MovePlayer{0, changes});
    Reader reader(bytes);
    RC_ASSERT(std::get<MovePlayer>(read_server_packet(reader).value()).changes == changes);
  }));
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
