-- Whoever wears the crown scores a point a second, and after a dash is a little slower. Touch them to take it.
local crown, wearer, safe_until ---@type integer, integer?, number

---@param round Round
---@param player integer
local function give_crown(round, player)
  if wearer then round:set_speed(wearer, 1) end
  wearer, safe_until = player, round.seconds + round.settings.head_start
  round:attach(crown, player)
  round:set_speed(player, 1.5)
  round:title(round:name(player) .. " has the crown!")
  round:sound("pop", round:position(player))
end

---@param round Round
---@return integer[]
local function best_first(round)
  local players = round:players()
  table.sort(players, function(a, b) return round:score(a) > round:score(b) end)
  return players
end

---@type Script
return {
  goal = "Take the crown, and keep it",
  hints = { "Touch whoever wears the crown to take it." },
  ranking = "score",
  players_needed = 4, bots = "tag",
  settings = {
    crown_speed = { default = 0.9, min = 0.1, max = 2, help = "How fast its wearer runs." },
    head_start = { default = 2, min = 0, max = 10, unit = "seconds", help = "A new wearer is fast and safe." },
  },
  start = function(round)
    crown = round:spawn("crown", 0.5, 0.2, 0.5, 0.7)
    round:every(1, function()
      if wearer and #round:players() > 1 then round:set_score(wearer, round:score(wearer) + 1) end
      local lines = {}
      for place, id in ipairs(best_first(round)) do lines[place] = round:name(id) .. ": " .. round:score(id) end
      round:sidebar(lines)
    end)
  end,
  leave = function(round, player)
    if player ~= wearer then return end
    wearer = nil
    round:move(crown, 0.5, 0.2, 0.5)
  end,
  enter = function(round, player, region) if region == "throne" and not wearer then give_crown(round, player) end end,
  tick = function(round)
    if not wearer or round.seconds < safe_until then return end
    round:set_speed(wearer, round.settings.crown_speed)
    local taker, reach = nil, 1.3
    for _, player in ipairs(round:players()) do
      local gap = round:distance(player, wearer)
      if player ~= wearer and gap < reach then taker, reach = player, gap end
    end
    if taker then give_crown(round, taker) end
  end,
  time_up = function(round) round:win(best_first(round)[1]) end,
}
