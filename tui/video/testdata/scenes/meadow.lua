-- A textured tile map that scrolls diagonally, with forty sprites moving over it.
for y = 0, 7 do
  for x = 0, 7 do
    sset(8 + x, y, (x * 3 + y * 5) % 7 == 0 and 5 or 6)                        -- grass
    sset(16 + x, y, (y % 4 == 0 or (x + y // 4 * 4) % 8 == 0) and 15 or 14)    -- paving
    sset(24 + x, y, (x - 3.5) ^ 2 + (y - 3.5) ^ 2 < 12 and 2 + y // 3 or 0)    -- a beetle
  end
end
for y = 0, 31 do
  for x = 0, 31 do mset(x, y, (x % 7 == 0 or y % 5 == 0) and 2 or 1) end
end

local tick = 0

function _update() tick = tick + 1 end

function _draw()
  camera(tick % 128, tick // 2 % 128)
  map(0, 0, 0, 0, 32, 32)
  camera()
  for i = 1, 40 do spr(3, (i * 29 + tick * (i % 3 - 1)) % 128, (i * 47 + tick // 2) % 128) end
end
