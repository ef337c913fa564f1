-- title: My O16 game
-- about: A dot to move, 32 colours and three layers of map.
-- machine: o16

x, y = 64, 64

-- Runs 60 times a second: move things here.
function _update()
  if btn(0) then x = x - 1 end -- left
  if btn(1) then x = x + 1 end -- right
  if btn(2) then y = y - 1 end -- up
  if btn(3) then y = y + 1 end -- down
end

-- Draws a screenful of one of the map's layers.
function draw_layer(layer)
  map(0, 0, 0, 0, 16, 16, 0, layer)
end

-- Runs after each _update: draw them here.
function _draw()
  cls(26)
  draw_layer(0)
  draw_layer(1)
  circfill(x, y, 4, 21)
  draw_layer(2) -- the dot goes behind this one
  print("hello! try the arrows", 22, 24, 12)
  for c = 0, 31 do rectfill(c * 4, 124, c * 4 + 3, 127, c) end
end
