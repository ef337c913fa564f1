-- title: My Naucto game
-- about: A square to move, and room for an idea.
-- machine: naucto

function _init()
  x, y = 154, 84
  print("hello! try the arrows")
end

-- Runs 60 times a second: move things here.
function _update()
  if key_pressed("ArrowLeft") then x = x - 2 end
  if key_pressed("ArrowRight") then x = x + 2 end
  if key_pressed("ArrowUp") then y = y - 2 end
  if key_pressed("ArrowDown") then y = y + 2 end
end

-- Runs after each _update: draw them here.
function _draw()
  clear(1)
  map(0, 0)
  fill_rect(10, x, y, 12, 12)
end
