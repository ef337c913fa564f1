-- Arithmetic on locals: an artillery game's opponent simulates shots to find its best aim.
local GRAVITY, DRAG, STEP = 9.8, 0.02, 0.05
local wind = 0

local function landing(vx, vy, gust)
  local x, y = 0, 1
  while y > 0 do
    vx = vx + (gust - vx) * DRAG * STEP
    vy = vy - (GRAVITY + vy * DRAG) * STEP
    x, y = x + vx * STEP, y + vy * STEP
  end
  return x
end

function _update()
  wind = (wind + 0.7) % 10
  local least = math.huge
  for slope = 1, 20 do
    local miss = landing(40 - slope, 10 + slope, wind - 5) - 110
    if miss * miss < least then least, aim = miss * miss, slope end
  end
end
