#include "server/live/cluster/redis.hpp"

#include <hiredis/hiredis.h>
#include <sys/time.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <span>

namespace tiptoe::cluster {
namespace {

constexpr timeval redis_timeout{.tv_sec = 2, .tv_usec = 0};
constexpr std::chrono::milliseconds pause_after_failure{400};

void flatten(const redisReply& reply, Words& words) {
  if (reply.type == REDIS_REPLY_ARRAY) {
    for (const redisReply* part : std::span(reply.element, reply.elements)) flatten(*part, words);
  } else if (reply.type == REDIS_REPLY_INTEGER) {
    words.push_back(std::to_string(reply.integer));
  } else if (reply.type != REDIS_REPLY_NIL) {
    words.emplace_back(reply.str, reply.len);
  }
}

bool blames_the_url(std::string_view cause) {
  constexpr std::array signs{"WRONGPASS", "AUTH", "NOPERM", "invalid password", "DB index"};
  return std::ranges::any_of(
      signs, [&](const char* sign) { return cause.find(sign) != std::string_view::npos; });
}

}  // namespace

Redis::Redis(RedisUrl url) : url_(std::move(url)), context_(nullptr, redisFree) {}

Result<Words> Redis::command(const Words& words) {
  if (std::chrono::steady_clock::now() < next_try_) return tl::unexpected(last_failure_);
  Result<Words> reply = connect().and_then([&] { return send(words); });
  if (reply) return reply;
  // Even after a mere error reply: a primary that has become a replica says READONLY for good.
  context_.reset();
  ++failures_;
  refused_the_url_ = blames_the_url(reply.error().message);
  last_failure_ = explained(reply.error().message);
  next_try_ = std::chrono::steady_clock::now() + pause_after_failure;
  return tl::unexpected(last_failure_);
}

Result<Words> Redis::run(std::string_view script, Words arguments) {
  arguments.insert(arguments.begin(), {"EVAL", std::string(script), "0"});
  return command(arguments);
}

Result<void> Redis::connect() {
  if (context_) return {};
  context_.reset(redisConnectWithTimeout(url_.host.c_str(), url_.port, redis_timeout));
  if (!context_) return fail("out of memory");
  if (context_->err != 0 || redisSetTimeout(context_.get(), redis_timeout) != REDIS_OK) {
    return fail(context_->errstr);
  }
  std::vector<Words> greetings;
  if (!url_.user.empty()) {
    greetings.push_back({"AUTH", url_.user, url_.password});
  } else if (!url_.password.empty()) {
    greetings.push_back({"AUTH", url_.password});
  }
  if (url_.database != 0) greetings.push_back({"SELECT", std::to_string(url_.database)});
  // Before a password is given, Redis drops a long command without saying why.
  greetings.push_back({"PING"});
  for (const Words& greeting : greetings) {
    if (const auto reply = send(greeting); !reply) return tl::unexpected(reply.error());
  }
  return {};
}

Result<Words> Redis::send(const Words& words) {
  std::vector<const char*> starts;
  std::vector<std::size_t> sizes;
  for (const std::string& word : words) {
    starts.push_back(word.data());
    sizes.push_back(word.size());
  }
  const std::unique_ptr<redisReply, void (*)(void*)> reply(
      static_cast<redisReply*>(redisCommandArgv(context_.get(), static_cast<int>(words.size()),
                                                starts.data(), sizes.data())),
      freeReplyObject);
  if (!reply) {
    const bool timed_out = context_->err == REDIS_ERR_IO && errno == EAGAIN;
    return fail(timed_out ? "it did not answer in time" : context_->errstr);
  }
  if (reply->type == REDIS_REPLY_ERROR) return fail(std::string(reply->str, reply->len));
  Words flat;
  flatten(*reply, flat);
  return flat;
}

Error Redis::explained(std::string cause) const {
  if (cause.starts_with("WRONGPASS")) {
    cause = "it refused the user or the password";
  } else if (cause.starts_with("NOAUTH")) {
    cause = "it needs a password, as in redis://:PASSWORD@HOST";
  } else if (cause.find("AUTH") != std::string::npos) {
    // Some of these replies quote the command's arguments.
    cause = "it takes no password";
  }
  return {"cannot use Redis at " + url_.address() + ": " + cause};
}

}  // namespace tiptoe::cluster
