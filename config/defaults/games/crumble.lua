-- Each block that a player steps on cracks, and then falls. The last one standing wins.

local lowest_y = -11
local half_width = 0.3
local footprints = {} ---@type table<integer, number>
local most_players = 0
local last_out ---@type integer?

---@param round Round
---@return boolean
local function has_begun(round) return round.seconds >= round.settings.grace end

---@param round Round
---@param x number
---@param y number
---@param z number
local function crack(round, x, y, z)
  local block = round:block(x, y, z)
  if block == "air" or block == "cracked" then return end
  round:set_block(x, y, z, "cracked")
  round:after(round.settings.crack_seconds, function() round:set_block(x, y, z, "air") end)
end

-- Cracks all the blocks that carry a player, once they stand on others than before.
---@param round Round
---@param player integer
---@param x number
---@param y number
---@param z number
local function tread(round, player, x, y, z)
  local west, east = (x - half_width) // 1, (x + half_width) // 1
  local north, south = (z - half_width) // 1, (z + half_width) // 1
  local footprint = ((west + east) * 1000 + north + south) * 1000 + y
  if footprints[player] == footprint then return end
  footprints[player] = footprint
  for block_x = west, east do
    for block_z = north, south do crack(round, block_x, y - 1, block_z) end
  end
end

---@param round Round
local function count_a_second(round)
  local wait = math.ceil(round.settings.grace - round.seconds)
  if wait >= 0 then
    round:title(wait > 0 and tostring(wait) or "Run!")
    round:sound(wait > 0 and "beep" or "crack")
  end
  local lines = {}
  for place, player in ipairs(round:players(true)) do
    local out = round:is(player, "out")
    if wait < 0 and not out then round:set_score(player, round:score(player) + 1) end
    lines[place] = round:name(player) .. (out and ": fell" or ": " .. round:score(player) .. " s")
  end
  round:sidebar(lines)
end

---@type Script
return {
  goal = "Stay up the longest",
  hints = { "The floor falls away behind you. Keep moving.", "Jumping saves blocks, and crosses gaps." },
  ranking = "score",
  players_needed = 4,
  bots = "crumble",
  settings = {
    grace = { default = 3, min = 0, max = 30, whole = true, unit = "seconds", help = "Before the floor begins to crack." },
    crack_seconds = { default = 0.7, min = 0.1, max = 10, unit = "seconds", help = "From a step to the block's fall." },
  },

  start = function(round)
    count_a_second(round)
    round:every(1, count_a_second)
  end,

  join = function(round, player)
    if has_begun(round) and most_players > 0 then return round:set_out(player, true) end
    local angle = player * 2.4
    round:teleport(player, 0.5 + 6 * math.sin(angle), 0, 0.5 + 6 * math.cos(angle))
    most_players = math.max(most_players, #round:players())
  end,

  tick = function(round)
    if not has_begun(round) then return end
    local standing, survivor = 0, nil
    for _, player in ipairs(round:players()) do
      local x, y, z = round:position(player)
      if y < lowest_y then
        round:set_out(player, true)
        round:set_camera(player, 0.5, 22, 22, 0.5, -6, 0.5)
        round:sound("fell", x, y, z)
        last_out = player
      else
        standing, survivor = standing + 1, player
        if y % 1 == 0 then tread(round, player, x, y, z) end
      end
    end
    -- A lone player plays on until they fall, for the time.
    if standing == 1 and most_players > 1 then round:win(survivor) end
    if standing == 0 and last_out then round:win(last_out) end
    last_out = nil
  end,

  time_up = function(round) round:win(round:players()[1]) end,
}
