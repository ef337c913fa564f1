-- Rings that spread from the middle: much of the screen changes on every tick.
local tick = 0

function _update() tick = tick + 1 end

function _draw()
  for radius = 92, 1, -2 do circfill(64, 64, radius, (radius - tick) // 3 % 16) end
end
