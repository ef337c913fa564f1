-- Short-lived tables, fields, and a list that changes.
local sparks, tick = {}, 0

function _update()
  tick = tick + 1
  for i = 1, 10 do
    table.insert(sparks, { x = 64, y = 64, dx = (tick * i) % 7 - 3, dy = -2, life = 30 })
  end
  for i = #sparks, 1, -1 do
    local s = sparks[i]
    s.x, s.y, s.dy, s.life = s.x + s.dx, s.y + s.dy, s.dy + 0.1, s.life - 1
    if s.life == 0 then table.remove(sparks, i) end
  end
end
