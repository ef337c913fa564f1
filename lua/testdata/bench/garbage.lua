-- Short-lived objects: sparks that last a few ticks, in a list that is rebuilt on each.
local sparks, tick = {}, 0

local function bounds(s) return { left = s.x - 1, right = s.x + 1, bottom = s.y + 1 } end

function _update()
  tick = tick + 1
  local alive = {}
  for _, s in ipairs(sparks) do
    s.x, s.y, s.life = s.x + s.dx, s.y + s.dy, s.life - 1
    if s.life > 0 and bounds(s).bottom < 128 then alive[#alive + 1] = s end
  end
  for i = 1, 50 do
    alive[#alive + 1] = { x = 64, y = 120, dx = (tick + i) % 7 - 3, dy = i % 5 - 2, life = 2 + i % 6 }
  end
  sparks = alive
end
