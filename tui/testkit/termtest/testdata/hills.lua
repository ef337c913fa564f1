-- Chequered hills that scroll a pixel a tick, so that much of the picture changes in every frame.
local scroll = 0

function _update() scroll = scroll + 1 end

function _draw()
  cls(10)
  for x = 0, 127 do
    local column = x + scroll
    local top = 80 + math.floor(12 * math.sin(column / 15))
    for y = top, 127, 4 do
      line(x, y, x, y + 3, (column // 4 + (y - top) // 4) % 2 == 0 and 5 or 6)
    end
  end
end
