-- Houses with lit windows, scrolling one pixel a tick.
local tick = 0

function _update() tick = tick + 1 end

function _draw()
  cls(8)
  camera(tick, 0)
  for house = tick // 24, tick // 24 + 6 do
    local left, top = house * 24, 40 + house * 29 % 50
    rectfill(left, top, left + 20, 127, 14 + house % 2)
    for y = top + 3, 124, 7 do
      for x = left + 3, left + 16, 6 do rectfill(x, y, x + 2, y + 3, (x + y) % 5 < 2 and 4 or 0) end
    end
  end
  camera()
end
