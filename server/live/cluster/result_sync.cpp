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
//   tiptoe:owners     Hash of the node and the inode that last had each database, by its id.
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

// Gives the other owner, if there is one. The same file under a new id is a node that was renamed,
// unless the old one still runs, as the clone of a whole disk may.
constexpr std::string_view claim_database_script = R"lua(
local database, node, inode = unpack(ARGV)
local owner, owners_inode = (redis.call('HGET', 'tiptoe:owners', database) or ''):match('(.) (.*)')
if owner and owner ~= node
    and (owners_inode ~= inode or redis.call('EXISTS', 'tiptoe:node:' .. owner) == 1) then
  return {owner}
end
redis.call('HSET', 'tiptoe:owners', database, node .. ' ' .. inode)
return {}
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

ResultSync::ResultSync(const RedisUrl& url, std::string node_id, storage::Store& store)
    : redis_(url), node_id_(std::move(node_id)), store_(store), note_sync_(redis_, store.notes()) {}

Result<std::optional<std::string>> ResultSync::claim_database() {
  return wait_for_store<storage::Outbox>([&](const auto& done) { store_.outbox(0, 0, done); })
      .and_then([&](const storage::Outbox& outbox) {
        const auto& [database_id, inode] = outbox.identity;
        return redis_.run(claim_database_script, {database_id, node_id_, std::to_string(inode)});
      })
      .map([&](const Words& owner) -> std::optional<std::string> {
        if (owner.empty()) return std::nullopt;
        return fmt::format(
            "the database of node {0} is a copy of node {1}'s, so their rounds would be "
            "miscounted. "
            "Start a new node with an empty data folder, and the cluster gives it the best times. "
            "If the folder was moved here, start it as node {1}",
            node_id_, owner.front());
      });
}

Result<void> ResultSync::exchange() {
  if (auto noted = exchange_notes(); !noted) return noted;
  for (int batch = 0; batch < max_batches; ++batch) {
    const Result<bool> more = carry_batch();
    if (!more) return tl::unexpected(more.error());
    if (!*more) break;
  }
  return {};
}

Result<bool> ResultSync::carry_batch() {
  const auto outbox = wait_for_store<storage::Outbox>(
      [&](const auto& done) { store_.outbox(progress_.delivered, times_per_batch, done); });
  if (!outbox) return tl::unexpected(outbox.error());
  // A Redis that comes back from a snapshot, or a replica that takes over, keeps the epoch.
  if (progress_.failures != redis_.failures() || progress_.identity != outbox->identity) {
    progress_ = {.identity = outbox->identity, .failures = redis_.failures()};
    return true;
  }

  if (!progress_.claimed && !progress_.epoch.empty()) {
    const auto clash = claim_database();
    if (!clash) return tl::unexpected(clash.error());
    if (*clash) return fail(**clash);
    progress_.claimed = true;
  }

  const std::string totals = totals_text(outbox->totals);
  Words arguments{progress_.epoch,
                  rooms::make_token(secure_random),
                  std::to_string(progress_.collected),
                  std::to_string(times_per_batch),
                  outbox->identity.database_id,
                  totals == progress_.totals ? "" : totals};
  for (const storage::SharedTime& time : outbox->times) arguments.push_back(time_text(time));
  const Result<Words> reply = redis_.run(exchange_script, std::move(arguments));
  if (!reply) return tl::unexpected(reply.error());
  if (reply->at(0) != progress_.epoch) {
    progress_ = {reply->at(0), outbox->identity, redis_.failures()};
    return true;
  }
  progress_.delivered = outbox->last_number;
  progress_.totals = totals;
  if (reply->size() == 1) return !outbox->times.empty();

  const auto merged =
      wait_for_store<int>([&](const auto& done) { store_.merge(times_in(*reply), done); });
  if (!merged) return tl::unexpected(merged.error());
  progress_.collected = std::stoll(reply->at(reply->size() - 2));
  return true;
}

Result<std::vector<storage::GameTotals>> ResultSync::totals() {
  return redis_.command({"HVALS", "tiptoe:totals"}).map(sum_totals);
}

}  // namespace tiptoe::cluster
