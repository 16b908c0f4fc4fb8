-- Hiders pass for blocks, and the seeker guesses which. Whoever is found seeks too.
-- The map gives a marker "porch", where the seeker counts, and a region "village", which nobody may leave.

local west, east, north, south = -16, 31, -16, 24 -- Of that region.
local square_x, square_z = 8, 9
local blocks = { "crate", "barrel", "hay", "pumpkin" }
local is_open = { air = true, flower = true, poppy = true, water = true }
local sides = { { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }
local seekers, hiders = 1, 2 -- Teams.
local dazed_speed = 0.3

local next_block = {} ---@type table<string, string>
for index, block in ipairs(blocks) do next_block[block] = blocks[index % #blocks + 1] end

local lead ---@type integer?
local dazed = {} ---@type table<integer, integer> The timer that ends it.
local has_begun, hider_count = false, 0

---@param round Round
---@param player integer
---@param points number
local function award(round, player, points)
  round:set_score(player, math.max(0, math.min(100, round:score(player) + math.floor(points + 0.5))))
end

-- Otherwise the hiders would be the only blocks that the map does not have. Like them, most of these lean on something.
---@param round Round
local function scatter_decoys(round)
  local left = round.settings.decoys
  for _ = 1, 50 * left do
    local x, y, z = math.random(west, east), 0, math.random(north, south)
    while y < 2 and next_block[round:block(x, y, z)] do y = y + 1 end
    local side = sides[math.random(#sides)]
    local beside = round:block(x + side[1], y, z + side[2])
    local is_in_the_way = math.abs(x - square_x) < 3 and (z < north + 5 or math.abs(z - square_z) < 2)
    local is_likely = next_block[beside] or math.random() < (is_open[beside] and 0.02 or 0.5)
    if is_likely and not is_in_the_way and is_open[round:block(x, y, z)] then
      round:set_block(x, y, z, next_block[beside] and beside or blocks[math.random(#blocks)])
      left = left - 1
      if left == 0 then return end
    end
  end
end

-- More hiders take longer to find, though less than in proportion, since the found help.
---@param round Round
---@return integer
local function first_squeak(round)
  local share = 1 + 0.9 * math.max(hider_count - 1, 0) ^ 0.76
  return math.floor(round.limit_seconds - round.settings.squeak_seconds * share)
end

---@param round Round
---@param player integer
local function squeak(round, player)
  local blur = round.settings.squeak_blur
  local x, y, z = round:position(player)
  x, z = x + round:random(-blur, blur), z + round:random(-blur, blur)
  round:noise(x, y, z)
  round:sound("creak", x, y, z)
  local star = round:spawn("star", x, 3, z)
  round:after(round.settings.squeak_every - 1, function() round:remove(star) end)
end

---@param round Round
local function count_a_second(round)
  local second, hidden = math.floor(round.seconds + 0.5), round:players_as("hider")
  local to_seek, to_squeak = round.settings.head_start - second, first_squeak(round) - second
  local lines = { string.format("Hiders left: %d", #hidden) }
  if to_seek > 0 then
    lines[2] = string.format("Seeking starts in %d s", to_seek)
    if lead then round:title(tostring(to_seek), lead) end
  elseif to_squeak > 0 then
    lines[2] = string.format("Hiders squeak in %d s", to_squeak)
  else
    lines[2] = "Hiders squeak near the stars"
    if to_squeak == 0 then round:title("The hiders start to squeak!") end
    if to_squeak % round.settings.squeak_every == 0 then
      for _, player in ipairs(hidden) do squeak(round, player) end
    end
  end
  round:sidebar(lines)
end

---@param round Round
---@param player integer
local function count_in_the_porch(round, player)
  local x, y, z = round:marker("porch")
  assert(x and y and z, 'the map needs a marker "porch"')
  round:teleport(player, x, y, z)
  round:set_speed(player, 0)
  round:blindfold(player, true)
  round:set_camera(player, x, y + 3, z + 5, x, y + 1.5, z)
end

---@param round Round
local function begin_seeking(round)
  has_begun = true
  round:title("Ready or not!")
  round:sound("alert")
  if not lead then return end
  round:set_speed(lead, 1)
  round:set_camera(lead)
end

---@param round Round
local function end_if_all_are_found(round)
  if hider_count == 0 or #round:players_as("hider") > 0 then return end
  if not lead then return round:win_team(seekers) end
  round:set_score(lead, 100) -- The shares fall short when they are rounded down, or a hider has left.
  round:win(lead)
end

-- Up to 100 points each: a hider's for the time hidden, and the first seeker's for the share found by all.
---@param round Round
---@param seeker integer
---@param hider integer
local function find(round, seeker, hider)
  local head_start = round.settings.head_start
  award(round, hider, 80 * (round.seconds - head_start) / (round.limit_seconds - head_start))
  if lead then award(round, lead, 100 / hider_count) end
  if seeker ~= lead then award(round, seeker, 3) end
  round:set_role(hider, "seeker")
  round:set_team(hider, seekers)
  round:title(string.format("%s found %s!", round:name(seeker), round:name(hider)))
  round:sound("caught", round:position(hider))
  end_if_all_are_found(round)
end

---@param round Round
---@param seeker integer
local function daze(round, seeker)
  round:set_speed(seeker, dazed_speed)
  round:title("Only a block!", seeker)
  round:sound("crack", round:position(seeker))
  dazed[seeker] = round:after(round.settings.daze_seconds, function()
    dazed[seeker] = nil
    round:set_speed(seeker, 1)
  end)
end

---@type Script
return {
  goal = "Hide as a block, or find those who do",
  ranking = "score",
  players_needed = 4,
  bots = "hide_and_seek",
  roles = {
    {
      name = "hider",
      title = "Hider",
      goal = "Pass for a block until the time is up",
      hints = { "Keep still to become a block.", "Change your block to suit the place.", "Move only when no seeker is near." },
      player = { width = 0.8, height = 0.95, chest_height = 0.5, head_height = 0.8 },
      camera = { distance = 16, tilt_deg = 55 },
      disguises = blocks,
    },
    {
      name = "seeker",
      title = "Seeker",
      goal = "Find every hider",
      hints = { "Guess a block that looks out of place.", "A wrong guess slows you down.", "Whoever you find helps you." },
      player = { walk_speed = 5.2 },
      camera = { distance = 11, tilt_deg = 60 },
      sees = "screen",
      aim_range = 5,
    },
  },
  settings = {
    head_start = { default = 15, min = 1, max = 120, whole = true, unit = "seconds", help = "Before the seeker may look." },
    decoys = { default = 45, min = 0, max = 200, whole = true, help = "Blocks that are scattered afresh in each round." },
    daze_seconds = { default = 4, min = 0, max = 30, unit = "seconds", help = "What a wrong guess costs." },
    squeak_seconds = { default = 10, min = 0, max = 600, unit = "seconds", help = "How long before the end one hider squeaks." },
    squeak_every = { default = 6, min = 2, max = 60, whole = true, unit = "seconds", help = "From one squeak to the next." },
    squeak_blur = { default = 3, min = 0, max = 30, unit = "blocks", help = "How far a squeak may be from its hider, each way." },
  },

  start = function(round)
    scatter_decoys(round)
    round:after(0, count_a_second)
    round:every(1, count_a_second)
    -- A moment early, so that nothing pops in.
    round:after(round.settings.head_start - 0.25, function()
      if lead then round:blindfold(lead, false) end
    end)
    round:after(round.settings.head_start, begin_seeking)
  end,

  join = function(round, player)
    if has_begun then round:set_role(player, "seeker") end
    if round:role(player) == "hider" then
      hider_count = hider_count + 1
      round:set_team(player, hiders)
      round:set_disguise(player, blocks[math.random(#blocks)])
      return
    end
    round:set_team(player, seekers)
    if has_begun then return end
    lead = player
    count_in_the_porch(round, player)
  end,

  leave = function(round, player)
    if player == lead then lead = nil end
    if dazed[player] then round:cancel(dazed[player]) end
    dazed[player] = nil
    end_if_all_are_found(round)
  end,

  exit = function(round, player, region)
    if region ~= "village" then return end
    round:teleport(player, square_x + 0.5, 0, square_z + 0.5)
    round:title("Keep off the roofs and hedges!", player)
  end,

  interact = function(round, player) round:set_disguise(player, next_block[round:disguise(player)]) end,

  point = function(round, player, x, y, z, hider)
    if not has_begun or dazed[player] then return end
    if hider then
      find(round, player, hider)
    elseif next_block[round:block(x, y, z)] then
      daze(round, player)
    end
  end,

  time_up = function(round)
    for _, player in ipairs(round:players_as("hider")) do award(round, player, 100) end
    round:win_team(hiders)
  end,
}
