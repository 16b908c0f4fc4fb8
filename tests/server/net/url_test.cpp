#include "server/net/url.hpp"

#include <gmock/gmock.h>

namespace tiptoe::net {
namespace {

using testing::FieldsAre;

TEST(Urls, AreSplitIntoTheirParts) {
  EXPECT_THAT(Url::parse("HTTP://a.test:81/b/c%20d/?e").value(),
              FieldsAre("http", "a.test", 81, "/b/c%20d/", true));
  EXPECT_THAT(Url::parse("//[::1]").value(), FieldsAre("", "::1", std::nullopt, "", false));
}

TEST(Urls, MayBeTypedMoreLooselyThanTheStandardAllows) {
  for (const std::string host : {"[::1]", "::1", "[10.0.0.5]", "[fe80::1%eth0]", "my_host", "é"}) {
    const Url url = Url::parse("http://" + host + ":81/").value();
    EXPECT_EQ(url.host, host.starts_with('[') ? host.substr(1, host.size() - 2) : host);
    EXPECT_EQ(url.port, 81) << host;
  }
  EXPECT_EQ(Url::parse("http://a/é [1]|100%?x={}#%").value().path, "/%C3%A9%20%5B1%5D%7C100%25");
}

TEST(Urls, NeedAHostAndAPortThatIsOne) {
  for (const char* text : {"", "a:81", "http://", "http://:81", "http://a:b", "http://a:65536",
                           "http://a:-1", "http://ann@a"}) {
    EXPECT_FALSE(Url::parse(text)) << text;
  }
}

TEST(PercentDecoding, KeepsWhatIsNoEscape) {
  EXPECT_EQ(percent_decoded("a+%%41%4g%0D%0a%4"), "a+%A%4g\r\n%4");
  EXPECT_EQ(percent_decoded("a+%2B%00b%", true), std::string("a +\0b%", 6));
}

}  // namespace
}  // namespace tiptoe::net
