-- Statues again, to hold the API to the built-in game.
local after = { away = "turning", turning = "watching", watching = "away" }
local poses = { away = "asleep", turning = "waking", watching = "calm" }
local lengths = { away = { 1.5, 4 }, turning = { 0.8, 0.8 }, watching = { 1.5, 3 } }
local phase, phase_ticks, ticks_left, watching_yaw

local function enter(round, next_phase)
  phase = next_phase
  phase_ticks = math.max(1, math.floor(round:random(table.unpack(lengths[phase])) * round.tick_rate + 0.5))
  ticks_left = phase_ticks
end

return {
  start = function(round)
    watching_yaw = select(4, round:guard(0))
    enter(round, "away")
  end,
  tick = function(round)
    if ticks_left == 0 then enter(round, after[phase]) end
    ticks_left = ticks_left - 1
    local turned = phase == "away" and 1 or phase == "turning" and ticks_left / phase_ticks or 0
    round:pose_guard(0, poses[phase], watching_yaw + 180 * turned)
  end,
  full_meter = function(round, player) round:catch(player, 1) end,
}
