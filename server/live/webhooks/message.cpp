#include "server/live/webhooks/message.hpp"

#include <fmt/ranges.h>
#include <openssl/hmac.h>
#include <openssl/sha.h>

#include <array>
#include <cctype>
#include <cmath>
#include <nlohmann/json.hpp>

#include "config/json/one_line.hpp"
#include "server/base/text.hpp"

namespace tiptoe::webhooks {
namespace {

using Json = nlohmann::ordered_json;

Json plain_json(const News& news) {
  const rooms::RoundReport& round = news.round;
  const auto or_null = [](const std::string& text) { return text.empty() ? Json() : Json(text); };
  return {{"id", news.id},
          {"finished_unix_ms", news.finished_unix_ms},
          {"game", round.game},
          {"title", round.title},
          {"outcome", round.won ? "won" : "lost"},
          {"cause", or_null(round.cause)},
          {"names", round.names},
          {"winners", round.winners},
          {"time_ms", std::llround(round.seconds * 1000)},
          {"score", round.ranks_by_score ? Json(round.score) : Json()},
          {"catches", round.catches},
          {"ranked", round.ranked},
          {"rank", round.rank > 0 ? Json(round.rank) : Json()},
          {"record", is_record(round)},
          {"event", or_null(round.event)},
          {"replay_id", or_null(round.replay_id)}};
}

/// So that it makes no emphasis, link, emoji or mention.
std::string as_markdown(std::string_view text) {
  constexpr std::size_t max_characters = 100;
  std::string escaped;
  for (const char letter : clean_text(text, max_characters)) {
    if (std::ispunct(static_cast<unsigned char>(letter)) != 0) escaped += '\\';
    escaped += letter;
  }
  return escaped;
}

std::string party_text(const std::vector<std::string>& names) {
  // Discord takes 2,000 characters.
  constexpr std::size_t max_listed = 16;
  std::string text;
  for (std::size_t place = 0; place < std::min(names.size(), max_listed); ++place)
    text += (place == 0 ? "" : ", ") + as_markdown(names[place]);
  if (names.size() > max_listed) text += fmt::format(" and {} more", names.size() - max_listed);
  return text.empty() ? "Nobody" : text;
}

std::string sentence_about(const rooms::RoundReport& round) {
  const std::string title = as_markdown(round.title);
  if (!round.won || round.winners.empty())
    return fmt::format("{} lost **{}**.", party_text(round.names), title);
  const std::int64_t hundredths = std::llround(round.seconds * 100);
  const std::string run = round.ranks_by_score
                              ? fmt::format("with a score of {}", round.score)
                              : fmt::format("in {}:{:02}.{:02}", hundredths / 6000,
                                            hundredths / 100 % 60, hundredths % 100);
  return fmt::format("{}{} won **{}** {}.", is_record(round) ? "A new record! " : "",
                     party_text(round.winners), title, run);
}

Json discord_json(const rooms::RoundReport& round) {
  constexpr int suppress_embeds = 1 << 2;
  return {{"content", sentence_about(round)},
          {"allowed_mentions", {{"parse", Json::array()}}},
          {"flags", suppress_embeds}};
}

std::string signature_of(std::string_view body, std::string_view secret) {
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  HMAC(EVP_sha256(), secret.data(), static_cast<int>(secret.size()),
       reinterpret_cast<const unsigned char*>(body.data()), body.size(), digest.data(), nullptr);
  return fmt::format("sha256={:02x}", fmt::join(digest, ""));
}

}  // namespace

Message message_for(const News& news, const config::WebhookSettings& settings) {
  const bool for_discord = settings.format == config::WebhookSettings::Format::discord;
  std::string body = config::one_line(for_discord ? discord_json(news.round) : plain_json(news));
  std::string signature = settings.secret.empty() ? "" : signature_of(body, settings.secret);
  return {std::move(body), std::move(signature)};
}

}  // namespace tiptoe::webhooks
