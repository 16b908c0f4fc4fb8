#include <gmock/gmock.h>

#include "tests/kit/world_files.hpp"
#include "world/import/read_structure.hpp"

namespace tiptoe::structures {
namespace {

using namespace test;
using testing::AllOf;
using testing::HasSubstr;

std::string row_of(int width) { return mcstructure_file(numbered_sketch({width, 1, 1}, 2)); }

/// The width of what is read, or the refusal.
std::string outcome_of(const std::string& archive, const std::string& entry = "") {
  const Result<Structure> read = parse_structure(archive, VoxPart::scene, {entry});
  return read ? std::to_string(read->size.x) : read.error().message;
}

TEST(Archive, ItsOnlyStructureNeedsNoName) {
  EXPECT_EQ(outcome_of(zip_file({{"manifest.json", "{}"},
                                 {"structures/A.MCSTRUCTURE", row_of(3)},
                                 {"__MACOSX/structures/._A.mcstructure", "junk"}})),
            "3");
  EXPECT_EQ(outcome_of(zip_file({{"no ending", row_of(4)}})), "4");
}

TEST(Archive, OneOfSeveralIsChosenByTheEndOfItsPathEvenInsideAPack) {
  const std::string addon = zip_file(
      {{"a\\hut.mcstructure", row_of(1)},
       {"bp.mcpack",
        zip_file({{"b/hut.mcstructure", row_of(2)}, {"b/big_hut.mcstructure", row_of(3)}})}});
  EXPECT_THAT(outcome_of(addon), AllOf(HasSubstr("--entry"), HasSubstr("\n  a/hut.mcstructure"),
                                       HasSubstr("\n  bp.mcpack/b/big_hut.mcstructure")));
  EXPECT_EQ(outcome_of(addon, "a/hut.mcstructure"), "1");
  EXPECT_EQ(outcome_of(addon, "b/hut.mcstructure"), "2");
  EXPECT_EQ(outcome_of(addon, "big_hut.mcstructure"), "3");
  EXPECT_THAT(outcome_of(addon, "hut.mcstructure"), HasSubstr("holds 2 to choose from"));
  EXPECT_THAT(outcome_of(addon, "mill"), HasSubstr(R"(no entry "mill")"));
}

TEST(Archive, AWorldThatCannotBeReadSaysWhyAndNamesItsStructures) {
  const std::string unopened = zip_file({{"level.dat", ""}, {"packs/hut.mcstructure", row_of(2)}});
  EXPECT_THAT(outcome_of(unopened),
              AllOf(HasSubstr("no db folder"), HasSubstr("packs/hut.mcstructure")));
  EXPECT_EQ(outcome_of(unopened, "hut.mcstructure"), "2");
  EXPECT_THAT(outcome_of(zip_file({{"w/level.dat", ""}, {"w/region/r.0.0.mca", ""}})),
              HasSubstr("Java world"));
  EXPECT_THAT(outcome_of(zip_file({})), HasSubstr("holds no Bedrock world"));
}

TEST(Archive, OneThatIsCutOffAnywhereSaysSo) {
  const std::string whole = zip_file({{"a.mcstructure", row_of(2)}});
  for (std::size_t length = 2; length < whole.size(); ++length)
    ASSERT_THAT(outcome_of(whole.substr(0, length)), HasSubstr("cut off")) << length;
}

TEST(Archive, ABadEntryIsRefusedByNameAndCause) {
  const Files files{{"a.mcstructure", row_of(2)}};
  EXPECT_EQ(outcome_of(zip_file(files, {.encrypted = true})),
            "a.mcstructure: it is encrypted with a password");
  EXPECT_EQ(outcome_of(zip_file(files, {.stated_size = 200 << 20})),
            "a.mcstructure: it unpacks to 209715200 bytes, and the limit is 128 MiB");
  EXPECT_THAT(outcome_of(zip_file({{"a.nbt", std::string(1 << 20, 'x')}}, {.stated_size = 9})),
              testing::AnyOf(HasSubstr("more than the 9 bytes"), HasSubstr("damaged")));
  std::string flipped = zip_file(files);
  flipped[flipped.find("PK\1\2") + 16] ^= 1;  // Its checksum.
  EXPECT_THAT(outcome_of(flipped), HasSubstr("a.mcstructure: the zip archive is damaged"));
  EXPECT_THAT(outcome_of(zip_file({{"bp/contents.json", little(0, 4) + little(0x9bcfb9fc, 4)},
                                   {"bp/structures/a.mcstructure", "noise"}})),
              HasSubstr("a.mcstructure: it is encrypted"));
  EXPECT_EQ(outcome_of(zip_file({{"\x1b[2J.schem", "text"}})).substr(0, 12).find('\x1b'),
            std::string::npos);
}

TEST(Archive, TooManyFilesAreRefusedBeforeTheyAreListed) {
  std::string many;
  for (int count = 0; count <= limits::archive_files; ++count) many += "PK\1\2";
  EXPECT_THAT(outcome_of(many), HasSubstr("limit of 100000 files"));
}

}  // namespace
}  // namespace tiptoe::structures
