-- script: lua
-- A TIC-80 demo effect that computes every pixel in Lua: two sets of ripples that interfere.
local sqrt, tick = math.sqrt, 0

function TIC()
  tick = tick + 1
  local cx, cy = 120 + 60 * math.sin(tick / 50), 68 + 30 * math.cos(tick / 70)
  for y = 0, 135 do
    for x = 0, 239 do
      local near = sqrt((x - cx) ^ 2 + (y - cy) ^ 2)
      pix(x, y, (near + sqrt(x * x + y * y) - tick) // 6 % 16)
    end
  end
end
