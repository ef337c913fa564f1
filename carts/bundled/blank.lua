-- title: My game
-- about: A dot to move, and room for an idea.

x, y = 64, 64

-- Runs 60 times a second: move things here.
function _update()
  if btn(0) then x = x - 1 end -- left
  if btn(1) then x = x + 1 end -- right
  if btn(2) then y = y - 1 end -- up
  if btn(3) then y = y + 1 end -- down
end

-- Runs after each _update: draw them here.
function _draw()
  cls(8)
  print("hello! try the arrows", 22, 24, 12)
  circfill(x, y, 4, 4)
end
