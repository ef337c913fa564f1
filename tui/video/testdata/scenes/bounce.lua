-- A few balls over a still background, and a counter.
local tick = 0

function _update() tick = tick + 1 end

function _draw()
  cls(1)
  rectfill(0, 112, 127, 127, 7)
  for i = 1, 5 do
    circfill(i * 21, 106 - math.abs((tick + i * 13) % 80 - 40) * 2, 5, i + 2)
  end
  print("tick " .. tick, 2, 2, 12)
end
