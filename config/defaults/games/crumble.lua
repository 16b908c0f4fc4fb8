-- Each block that a player steps on cracks, and then falls. The last one standing wins.
-- The map gives a block "cracked", and a region "pond" into which players fall.

local corners = { -0.3, 0.3 }
local crack_seconds ---@type number? Once the floor has begun to crack.
local most_players = 0
local needs_count = false

---@param round Round
---@param x number
---@param y number
---@param z number
local function crack(round, x, y, z)
  local block = round:block(x, y, z)
  if block == "air" or block == "cracked" then return end
  round:set_block(x, y, z, "cracked")
  round:set_block(x, y, z, "air", crack_seconds)
end

---@param round Round
local function begin_cracking(round)
  crack_seconds, needs_count = round.settings.crack_seconds, true
  for _, player in ipairs(round:players()) do
    local x, y, z = round:position(player)
    if round:is(player, "on_ground") then
      for _, east in ipairs(corners) do
        for _, south in ipairs(corners) do crack(round, x + east, y - 1, z + south) end
      end
    end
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
    round:after(round.settings.grace, begin_cracking)
  end,

  join = function(round, player)
    needs_count = true
    if round.seconds >= round.settings.grace and most_players > 0 then return round:set_out(player, true) end
    local angle = player * 2.4
    round:teleport(player, 0.5 + 6 * math.sin(angle), 0, 0.5 + 6 * math.cos(angle))
    most_players = math.max(most_players, #round:players())
  end,

  enter = function() needs_count = true end,
  leave = function() needs_count = true end,

  tread = function(round, _, x, y, z)
    if crack_seconds then crack(round, x, y, z) end
  end,

  tick = function(round)
    if not (needs_count and crack_seconds) then return end
    needs_count = false
    local last_out ---@type integer?
    for _, player in ipairs(round:players()) do
      if round:is_inside(player, "pond") then
        round:set_out(player, true)
        round:set_camera(player, 0.5, 22, 22, 0.5, -6, 0.5)
        round:sound("fell", round:position(player))
        last_out = player
      end
    end
    local standing = round:players()
    -- A lone player plays on until they fall, for the time.
    if #standing == 1 and most_players > 1 then round:win(standing[1]) end
    if #standing == 0 and last_out then round:win(last_out) end
  end,

  time_up = function(round) round:win(round:players()[1]) end,
}
