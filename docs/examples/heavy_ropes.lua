-- Azrael Sneak, but whoever unties a rope carries it, and is slower until the cat sends them home.
local ropes = {} ---@type table<integer, integer>

---@type Script
return {
  base = "azrael_sneak",
  settings = { slowing = { default = 0.8, min = 0.1, max = 1, help = "What each rope multiplies a speed by." } },
  join = function(_, player) ropes[player] = 0 end,
  event = function(round, event)
    if event.type ~= "objective" and event.type ~= "caught" then return end
    local player = event.player --[[@as integer]]
    ropes[player] = event.type == "objective" and ropes[player] + 1 or 0
    round:set_speed(player, round.settings.slowing ^ ropes[player])
  end,
}
