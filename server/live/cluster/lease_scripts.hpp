#pragma once

#include <string_view>

// What Redis holds about nodes and rooms. All but the first three keys expire.
//
//   tiptoe:format          The version of this layout.
//   tiptoe:nodes           Set of the ids that may have a lease.
//   tiptoe:ids             Set of the ids that ever had one.
//   tiptoe:node:ID         Hash, the lease: holder, report, and the protocol that it `matches` for.
//   tiptoe:rooms:ID        Hash of each room's JSON, by its code.
//   tiptoe:open:ID:GAME    Sorted set of the public rooms with a free seat, by players present.
//   tiptoe:promised:CODE   How many seats were promised to players who have yet to arrive.
namespace tiptoe::cluster::lua {

/// With an empty id it takes the first of `spare_ids` that was never used.
inline constexpr std::string_view claim = R"lua(
local id, holder, lease_ms, format, spare_ids = unpack(ARGV)
local found = redis.call('GET', 'tiptoe:format')
if found and found ~= format then return {'format', found} end
for spare in spare_ids:gmatch('.') do
  if id == '' and redis.call('SISMEMBER', 'tiptoe:ids', spare) == 0 then id = spare end
end
if id == '' then return {'exhausted', ''} end
local lease = 'tiptoe:node:' .. id
if redis.call('EXISTS', lease) == 1 then return {'held', redis.call('PTTL', lease)} end
redis.call('SET', 'tiptoe:format', format)
redis.call('SADD', 'tiptoe:ids', id)
redis.call('HSET', lease, 'holder', holder)
redis.call('PEXPIRE', lease, lease_ms)
return {'claimed', id}
)lua";

/// After the named arguments come pairs: a code, and its room or '' for one that has closed. They
/// are all the node's rooms if `whole` is set, and else the changes. Gives every node's report.
inline constexpr std::string_view renew = R"lua(
local id, holder, lease_ms, format, report, matches, whole = unpack(ARGV, 1, 7)
local lease, rooms, open = 'tiptoe:node:' .. id, 'tiptoe:rooms:' .. id, 'tiptoe:open:' .. id .. ':'
local held_by = redis.call('HGET', lease, 'holder')
if held_by and held_by ~= holder then return {'taken'} end
if not held_by and whole == '' then return {'lapsed'} end

local games = cjson.decode(report).games
if whole ~= '' then
  redis.call('SET', 'tiptoe:format', format, 'NX')
  redis.call('SADD', 'tiptoe:ids', id)
  redis.call('SADD', 'tiptoe:nodes', id)
  redis.call('DEL', rooms)
  for game in pairs(games) do redis.call('DEL', open .. game) end
end
for at = 8, #ARGV, 2 do
  local code, text = ARGV[at], ARGV[at + 1]
  local old = redis.call('HGET', rooms, code)
  old = old and cjson.decode(old)
  if old and old.company then redis.call('ZREM', open .. old.game, code) end
  if text == '' then
    redis.call('HDEL', rooms, code)
  else
    local room = cjson.decode(text)
    redis.call('HSET', rooms, code, text)
    if room.company and games[room.game] then
      redis.call('ZADD', open .. room.game, room.company, code)
    end
    local arrivals, promised = old and room.players - old.players or 0, 'tiptoe:promised:' .. code
    if room.public and arrivals > 0 and redis.call('DECRBY', promised, arrivals) <= 0 then
      redis.call('DEL', promised)
    end
  end
end
redis.call('HSET', lease, 'holder', holder, 'report', report, 'matches', matches)
redis.call('PEXPIRE', lease, lease_ms)
redis.call('PEXPIRE', rooms, lease_ms)
for game in pairs(games) do redis.call('PEXPIRE', open .. game, lease_ms) end

local reply = {'renewed'}
for _, node in ipairs(redis.call('SMEMBERS', 'tiptoe:nodes')) do
  local theirs = redis.call('HGET', 'tiptoe:node:' .. node, 'report')
  if theirs then reply[#reply + 1] = theirs else redis.call('SREM', 'tiptoe:nodes', node) end
end
return reply
)lua";

inline constexpr std::string_view release = R"lua(
local id, holder = unpack(ARGV)
if redis.call('HGET', 'tiptoe:node:' .. id, 'holder') ~= holder then return 0 end
return redis.call('DEL', 'tiptoe:node:' .. id, 'tiptoe:rooms:' .. id)
)lua";

/// Promises one seat in the fullest open room, on a node whose heartbeat is not overdue.
inline constexpr std::string_view match = R"lua(
local game, protocol, least_lease_ms, promise_ms = unpack(ARGV)
local best, most_company = nil, -1
for _, id in ipairs(redis.call('SMEMBERS', 'tiptoe:nodes')) do
  local lease = 'tiptoe:node:' .. id
  if redis.call('HGET', lease, 'matches') == protocol
      and redis.call('PTTL', lease) >= tonumber(least_lease_ms) then
    for _, code in ipairs(redis.call('ZREVRANGE', 'tiptoe:open:' .. id .. ':' .. game, 0, 15)) do
      local room = redis.call('HGET', 'tiptoe:rooms:' .. id, code)
      room = room and cjson.decode(room)
      local promised = tonumber(redis.call('GET', 'tiptoe:promised:' .. code) or 0)
      if room and room.company and room.game == game and room.players + promised < room.seats then
        if room.company + promised > most_company then
          best, most_company = code, room.company + promised
        end
        break
      end
    end
  end
end
if not best then return {} end
redis.call('INCR', 'tiptoe:promised:' .. best)
redis.call('PEXPIRE', 'tiptoe:promised:' .. best, promise_ms)
return {best}
)lua";

}  // namespace tiptoe::cluster::lua
