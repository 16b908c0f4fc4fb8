-- A race over platforms. A fall sends a player back to their checkpoint, and the first at the flag wins.

local checkpoint_count = 3
local reached = {} ---@type table<integer, integer>
local boost_timers = {} ---@type table<integer, integer?>

-- The two sets of stepping stones take turns. Each is there a little before the other goes.
local stones = { { 31, 35 }, { 33, 37 } }

---@param round Round
---@param set integer
---@param block string
local function lay_stones(round, set, block)
  for _, x in ipairs(stones[set]) do round:fill(x, 1, -9, x + 1, 1, -7, block) end
end

---@param round Round
local function show_standings(round)
  local players = round:players()
  table.sort(players, function(a, b) return round:checkpoint(a) > round:checkpoint(b) end)
  local lines = {}
  for place, player in ipairs(players) do
    local checkpoint = round:checkpoint(player)
    lines[place] = string.format("%s: %d of %d", round:name(player), checkpoint, checkpoint_count)
  end
  round:sidebar(lines)
end

---@type Script
return {
  goal = "Reach the flag",
  hints = {
    "The ring under you shows where you would land.",
    "Stones turn red before they vanish.",
    "A gold pad makes you fast enough for the last leap.",
  },
  settings = {
    stone_seconds = { default = 2, min = 1, max = 10, unit = "seconds", help = "How long the stepping stones keep their turn." },
    boost = { default = 1.6, min = 1, max = 4, help = "How much faster a gold pad makes a player." },
  },

  start = function(round)
    round:spawn("flag", 72.5, 2, -0.5, 3.5)
    local going = 1
    round:every(round.settings.stone_seconds, function()
      local set = going
      going = 3 - going
      lay_stones(round, going, "stepping_stone")
      lay_stones(round, set, "fading_stone")
      round:after(0.9, function() lay_stones(round, set, "air") end)
    end)
  end,

  join = function(round, player)
    reached[player] = 0
    show_standings(round)
  end,

  leave = function(round, player)
    if boost_timers[player] then round:cancel(boost_timers[player]) end
    show_standings(round)
  end,

  enter = function(round, player)
    if boost_timers[player] then round:cancel(boost_timers[player]) end
    round:set_speed(player, round.settings.boost)
    round:sound("pop", round:position(player))
  end,

  -- The boost lasts for the leap.
  exit = function(round, player)
    boost_timers[player] = round:after(1, function() round:set_speed(player, 1) end)
  end,

  tick = function(round)
    for _, player in ipairs(round:players()) do
      local checkpoint = round:checkpoint(player)
      if checkpoint > reached[player] then
        reached[player] = checkpoint
        round:title(string.format("Checkpoint %d: %.2f s", checkpoint, round.seconds), player)
        show_standings(round)
      end
    end
  end,

  event = function(round, event)
    if event.type == "objective" then round:win(event.player) end
  end,
}
