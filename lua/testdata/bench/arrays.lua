-- Arrays with computed indices: ripples on a pond, kept as two height fields.
local SIZE = 40
local current, previous, tick = {}, {}, 0
for i = 1, SIZE * SIZE do current[i], previous[i] = 0, 0 end

function _update()
  tick = tick + 1
  current[(5 + tick * 7 % 30) * SIZE + 5 + tick * 11 % 29] = 50
  for row = 1, SIZE - 2 do
    for i = row * SIZE + 2, row * SIZE + SIZE - 1 do
      local around = current[i - 1] + current[i + 1] + current[i - SIZE] + current[i + SIZE]
      previous[i] = (around / 2 - previous[i]) * 0.96
    end
  end
  current, previous = previous, current
end
