pico-8 cartridge // http://www.pico-8.com
version 42
__lua__
-- title: My game
-- about: A dot to move, on PICO-8.

x, y = 64, 64

-- Runs 30 times a second: move things here.
function _update()
  if (btn(0)) x -= 2 -- left
  if (btn(1)) x += 2 -- right
  if (btn(2)) y -= 2 -- up
  if (btn(3)) y += 2 -- down
end

-- Runs after each _update: draw them here.
function _draw()
  cls(1)
  print("hello! try the arrows", 22, 24, 7)
  circfill(x, y, 4, 10)
end
