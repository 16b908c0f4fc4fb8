#include "server/live/cluster/note_sync.hpp"

#include "server/base/log.hpp"
#include "server/live/cluster/result_text.hpp"
#include "server/live/rooms/names.hpp"

namespace tiptoe::cluster {
namespace {

constexpr std::size_t notes_per_batch = 500;
constexpr int max_note_batches = 200;

//   tiptoe:notes            Hash of each note's JSON, by its kind and key.
//   tiptoe:note_revisions   Hash of their revisions.
//   tiptoe:note_changes     Sorted set of them, by the number of their last change.
//
// After the named arguments come threes: an id, a revision, and its note or '' for one to drop.
// Gives the epoch and, unless that is news to the caller, pairs of a number and a note for the
// changes after `collected`.
constexpr std::string_view note_script = R"lua(
local known_epoch, new_epoch, collected, limit = unpack(ARGV, 1, 4)
redis.call('SET', 'tiptoe:epoch', new_epoch, 'NX')
local reply = {redis.call('GET', 'tiptoe:epoch')}
if reply[1] ~= known_epoch then return reply end

for at = 5, #ARGV, 3 do
  local id, revision, text = unpack(ARGV, at, at + 2)
  local lead = tonumber(revision) - tonumber(redis.call('HGET', 'tiptoe:note_revisions', id) or 0)
  if text == '' and lead >= 0 then
    redis.call('HDEL', 'tiptoe:notes', id)
    redis.call('HDEL', 'tiptoe:note_revisions', id)
    redis.call('ZREM', 'tiptoe:note_changes', id)
  elseif lead > 0 then
    redis.call('HSET', 'tiptoe:notes', id, text)
    redis.call('HSET', 'tiptoe:note_revisions', id, revision)
    redis.call('ZADD', 'tiptoe:note_changes', redis.call('INCR', 'tiptoe:sequence'), id)
  end
end
local changes = redis.call(
  'ZRANGEBYSCORE', 'tiptoe:note_changes', '(' .. collected, '+inf', 'WITHSCORES', 'LIMIT', 0, limit)
for at = 1, #changes, 2 do
  reply[#reply + 1] = {changes[at + 1], redis.call('HGET', 'tiptoe:notes', changes[at]) or ''}
end
return reply
)lua";

void append_notes(const storage::Notebook::Changes& changes, Words& words) {
  for (const storage::Note& note : changes.newer) {
    if (!note.is_shared()) continue;
    words.insert(words.end(),
                 {note.kind + ":" + note.key, std::to_string(note.revision), note_text(note)});
  }
  for (const auto& [id, revision] : changes.gone)
    words.insert(words.end(), {id.first + ":" + id.second, std::to_string(revision), ""});
}

}  // namespace

Result<void> NoteSync::exchange() {
  for (int batch = 0; batch < max_note_batches; ++batch) {
    const Result<bool> more = carry_batch();
    if (!more) return tl::unexpected(more.error());
    if (!*more) break;
  }
  return {};
}

storage::Notebook::Changes NoteSync::next_delivery() const {
  if (!progress_.caught_up) return {};
  storage::Notebook::Changes changes = notebook_.changes_for(progress_.in_redis);
  if (changes.newer.size() > notes_per_batch) changes.newer.resize(notes_per_batch);
  return changes;
}

Result<bool> NoteSync::carry_batch() {
  if (progress_.failures != redis_.failures()) progress_ = {.failures = redis_.failures()};
  const storage::Notebook::Changes delivery = next_delivery();
  Words arguments{progress_.epoch, rooms::make_token(secure_random),
                  std::to_string(progress_.collected), std::to_string(notes_per_batch)};
  append_notes(delivery, arguments);
  const Result<Words> reply = redis_.run(note_script, std::move(arguments));
  if (!reply) return tl::unexpected(reply.error());
  if (reply->at(0) != progress_.epoch) {
    progress_ = {reply->at(0), redis_.failures()};
    return true;
  }

  delivery.apply_to(progress_.in_redis);
  for (std::size_t at = 2; at < reply->size(); at += 2) {
    progress_.collected = std::stoll(reply->at(at - 1));
    if (auto note = parse_note(reply->at(at))) {
      progress_.in_redis[{note->kind, note->key}] = note->revision;
      notebook_.merge(std::move(*note));
    } else {
      log::warning("skipped change {} in Redis, which is no note", progress_.collected);
    }
  }
  const bool was_full = reply->size() / 2 == notes_per_batch;
  progress_.caught_up = progress_.caught_up || !was_full;
  return was_full || !next_delivery().empty();
}

}  // namespace tiptoe::cluster
