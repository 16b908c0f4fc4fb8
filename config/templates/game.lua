-- Catch the star as often as you can. Save this file, and the next round plays the change.
-- `tiptoe script api` lists all that a script can use.

local star ---@type integer
local star_x, star_z = 0.0, 0.0

---@param round Round
local function move_star(round)
  repeat
    star_x, star_z = round:random(-12, 12), round:random(-9, 9)
  until round:block(star_x, 0, star_z) == "air"
  round:move(star, star_x, 0.5, star_z)
end

---@type Script
return {
  goal = "Catch the star",
  ranking = "score",
  settings = {
    reach = { default = 1.2, min = 0.5, max = 5, unit = "blocks", help = "How near catches it." },
  },

  start = function(round)
    star = round:spawn("star", 0, 0, 0)
    move_star(round)
  end,

  tick = function(round)
    local lines = {}
    for _, player in ipairs(round:players()) do
      local x, _, z = round:position(player)
      if (x - star_x) ^ 2 + (z - star_z) ^ 2 < round.settings.reach ^ 2 then
        round:set_score(player, round:score(player) + 1)
        round:sound("pickup", star_x, 0, star_z)
        move_star(round)
      end
      lines[#lines + 1] = round:name(player) .. ": " .. round:score(player)
    end
    round:sidebar(lines)
  end,

  time_up = function(round) round:win() end,
}
