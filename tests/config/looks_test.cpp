#include "config/game/looks.hpp"

#include "config/files/files.hpp"
#include "config/game/catalog.hpp"
#include "tests/config/config_kit.hpp"
#include "tests/kit/vox_writer.hpp"

namespace tiptoe::config {
namespace {

namespace vox = test::vox;

std::string wave_of(std::size_t bytes) {
  std::string wave = "RIFF....WAVEfmt ";
  wave.resize(bytes);
  return wave;
}

class OwnLooks : public testing::Test {
 protected:
  OwnLooks() {
    folder.write("art/dog.vox", vox::file(vox::model({2, 1, 1}, {{0, 0, 0, 1}, {1, 0, 0, 2}})));
    folder.write("art/bark.wav", wave_of(100));
  }

  Result<Game> with_looks(const std::string& looks) {
    const std::string game = R"({"extends": "azrael_sneak", "looks": )" + looks + "}";
    return load_game(folder.write("games/dog.json", game).string());
  }

  TempFolder folder;
  const std::string dog = R"({"guard": "../art/dog.vox", "sounds": {"wake": "../art/bark.wav"}})";
};

TEST_F(OwnLooks, AreReadFromBesideTheGameAndChangeNoRule) {
  const Game game = value_of(with_looks(dog));
  EXPECT_EQ(game.looks->guard.size(), 2);
  ASSERT_EQ(game.looks->sounds.size(), 1);
  EXPECT_EQ(game.looks->sounds[0].name, "wake");
  EXPECT_EQ(game.looks->sounds[0].media_type, "audio/wav");
  EXPECT_EQ(game.looks->sounds[0].url(), "api/sounds/" + sha256_hex(wave_of(100)));
  EXPECT_EQ(game.rules_hash, value_of(load_game("azrael_sneak")).rules_hash);
}

TEST_F(OwnLooks, AreInheritedWithTheirOwnFilesPaths) {
  value_of(with_looks(dog));
  const auto heir = folder.write("heir.json", R"({"extends": "games/dog.json"})");
  EXPECT_EQ(value_of(load_game(heir.string())).looks->guard.size(), 2);
}

TEST_F(OwnLooks, AChangedFileIsReloaded) {
  value_of(with_looks(dog));
  ConfigFolder config(folder.path());
  value_of(config.load());
  folder.write("art/bark.wav", "OggS and a longer bark");
  bool is_due = false;
  for (int second = 0; second < 5 && !is_due; ++second)
    is_due = config.poll(Watcher::Time{} + std::chrono::seconds(second));
  EXPECT_TRUE(is_due);
  EXPECT_EQ(value_of(config.load()).find("dog")->looks->sounds[0].media_type, "audio/ogg");
}

TEST_F(OwnLooks, MistakesNameTheirCause) {
  folder.write("games/notes.mp3", "These are no sounds.");
  folder.write("games/long.wav", wave_of(max_sound_bytes + 1));
  folder.write("games/giant.vox", vox::file(vox::model({65, 1, 1}, {{0, 0, 0, 1}, {64, 0, 0, 1}})));
  folder.write("games/empty.vox", vox::file(vox::model({1, 1, 1}, {})));
  const std::vector<std::pair<std::string, std::string>> mistakes = {
      {R"({"sounds": {"snor": "long.wav"}})", R"(did you mean "snore"?)"},
      {R"({"sounds": {"snore": "notes.mp3"}})", "notes.mp3: is not a WAV, MP3 or Ogg file"},
      {R"({"sounds": {"snore": "long.wav"}})", "over the limit of 524288 bytes"},
      {R"({"sounds": {"snore": "lost.wav"}})", "looks.sounds.snore: cannot read"},
      {R"({"guard": "giant.vox"})", "up to 64 voxels each way"},
      {R"({"guard": "empty.vox"})", "looks.guard: "},
      {R"({"guard": "notes.mp3"})", "looks.guard: "},
      {R"({"guard": 3})", "looks.guard: found 3"},
  };
  for (const auto& [looks, cause] : mistakes)
    EXPECT_THAT(error_of(with_looks(looks)), HasSubstr(cause));
}

TEST_F(OwnLooks, AGamesSoundsHaveALimitTogether) {
  folder.write("games/long.wav", wave_of(max_sound_bytes));
  std::string members;
  for (const std::string_view name : std::span(sound_names).first(9))
    members += (members.empty() ? "\"" : ", \"") + std::string(name) + R"(": "long.wav")";
  EXPECT_THAT(error_of(with_looks(R"({"sounds": {)" + members + "}}")),
              HasSubstr("over the limit of 4194304"));
}

}  // namespace
}  // namespace tiptoe::config
