#include "server/live/cluster/result_sync.hpp"

#include <future>

#include "server/base/log.hpp"
#include "server/live/cluster/result_text.hpp"
#include "server/live/rooms/names.hpp"
#include "server/live/rooms/services.hpp"
#include "server/live/storage/outbox.hpp"
#include "server/live/storage/store.hpp"

namespace tiptoe::cluster {
namespace {

constexpr int times_per_batch = 500;
constexpr int max_batches = 200;

//   tiptoe:epoch      A random text, which changes when Redis is emptied.
//   tiptoe:times      Hash of each best time's JSON, by its id.
//   tiptoe:changes    Sorted set of those ids, by the number of their last change.
//   tiptoe:sequence   The last such number.
//   tiptoe:totals     Hash of each database's totals, by its id.
//
// After the named arguments come the times to deliver. Gives the epoch and, unless that is news to
// the caller, pairs of a number and a time for the changes after `collected`.
constexpr std::string_view exchange_script = R"lua(
local known_epoch, new_epoch, collected, limit, database, totals = unpack(ARGV, 1, 6)
redis.call('SET', 'tiptoe:epoch', new_epoch, 'NX')
local reply = {redis.call('GET', 'tiptoe:epoch')}
if reply[1] ~= known_epoch then return reply end

if totals ~= '' then redis.call('HSET', 'tiptoe:totals', database, totals) end
for at = 7, #ARGV do
  local time = cjson.decode(ARGV[at])
  local old = redis.call('HGET', 'tiptoe:times', time.id)
  if not old or cjson.decode(old).revision < time.revision then
    redis.call('HSET', 'tiptoe:times', time.id, ARGV[at])
    redis.call('ZADD', 'tiptoe:changes', redis.call('INCR', 'tiptoe:sequence'), time.id)
  end
end
local changes = redis.call(
  'ZRANGEBYSCORE', 'tiptoe:changes', '(' .. collected, '+inf', 'WITHSCORES', 'LIMIT', 0, limit)
for at = 1, #changes, 2 do
  reply[#reply + 1] = {changes[at + 1], redis.call('HGET', 'tiptoe:times', changes[at]) or ''}
end
return reply
)lua";

template <class Value>
Result<Value> wait_for_store(const std::function<void(storage::Store::Done<Value>)>& ask) {
  const auto answer = std::make_shared<std::promise<Result<Value>>>();
  auto future = answer->get_future();
  ask([answer](Result<Value> value) { answer->set_value(std::move(value)); });
  return future.get().map_error([](const Error& error) {
    return Error{"cannot share results through the database: " + error.message};
  });
}

std::vector<storage::SharedTime> times_in(const Words& reply) {
  std::vector<storage::SharedTime> times;
  for (std::size_t at = 2; at < reply.size(); at += 2) {
    if (auto time = parse_time(reply[at])) {
      times.push_back(std::move(*time));
    } else {
      log::warning("skipped change {} in Redis, which is no best time", reply[at - 1]);
    }
  }
  return times;
}

}  // namespace

Result<void> ResultSync::exchange() {
  for (int batch = 0; batch < max_batches; ++batch) {
    const Result<bool> more = carry_batch();
    if (!more) return tl::unexpected(more.error());
    if (!*more) break;
  }
  return {};
}

Result<bool> ResultSync::carry_batch() {
  const auto outbox = wait_for_store<storage::Outbox>(
      [&](auto done) { store_.outbox(progress_.delivered, times_per_batch, std::move(done)); });
  if (!outbox) return tl::unexpected(outbox.error());
  // A Redis that comes back from a snapshot, or a replica that takes over, keeps the epoch.
  if (progress_.failures != redis_.failures() || progress_.database_id != outbox->database_id) {
    progress_ = {.database_id = outbox->database_id, .failures = redis_.failures()};
    return true;
  }

  const std::string totals = totals_text(outbox->totals);
  Words arguments{progress_.epoch,
                  rooms::make_token(secure_random),
                  std::to_string(progress_.collected),
                  std::to_string(times_per_batch),
                  outbox->database_id,
                  totals == progress_.totals ? "" : totals};
  for (const storage::SharedTime& time : outbox->times) arguments.push_back(time_text(time));
  const Result<Words> reply = redis_.run(exchange_script, std::move(arguments));
  if (!reply) return tl::unexpected(reply.error());
  if (reply->at(0) != progress_.epoch) {
    progress_ = {reply->at(0), outbox->database_id, redis_.failures()};
    return true;
  }
  progress_.delivered = outbox->last_number;
  progress_.totals = totals;
  if (reply->size() == 1) return !outbox->times.empty();

  const auto merged =
      wait_for_store<int>([&](auto done) { store_.merge(times_in(*reply), std::move(done)); });
  if (!merged) return tl::unexpected(merged.error());
  progress_.collected = std::stoll(reply->at(reply->size() - 2));
  return true;
}

Result<std::vector<storage::GameTotals>> ResultSync::totals() {
  return redis_.command({"HVALS", "tiptoe:totals"}).map(sum_totals);
}

}  // namespace tiptoe::cluster
